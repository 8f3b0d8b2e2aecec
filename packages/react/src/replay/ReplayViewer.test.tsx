import {
  bareRules,
  createGame,
  createMatch,
  createMatchRecorder,
  masterRules,
  createRecorder,
  defineMechanic,
  gameStats,
} from '@tetris/engine'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { ReplayViewer } from '../index.js'
import { figure, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

/** Shows a replay of one piece a second for five seconds. */
function view(props?) {
  const recorder = createRecorder(createGame())
  recorder.dispatch({ type: 'start' })
  for (let piece = 0; piece < 5; piece++) {
    recorder.dispatch({ type: 'tick', ms: 1000 })
    recorder.dispatch({ type: 'hardDrop' })
  }
  render(<ReplayViewer replay={recorder.replay()} scoreboard={['pieces']} {...props} />)
  return () => figure(document.body, 'pieces')
}

const click = (name) => fireEvent.click(screen.getByRole('button', { name }))

test('waits, plays, and pauses', () => {
  const pieces = view()
  wait(0)
  expect(vi.getTimerCount()).toBe(0)
  click('Play')
  wait(2500)
  click('Pause')
  wait(2500)
  expect([pieces(), vi.getTimerCount()]).toEqual(['2', 0])
})

test('plays at a chosen speed, stops at the end, and starts again from the beginning', () => {
  const pieces = view({ autoPlay: true })
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: '4' } })
  wait(1100)
  expect(pieces()).toBe('4')
  wait(1000)
  expect([pieces(), vi.getTimerCount()]).toEqual(['5', 0])
  click('Play')
  expect(pieces()).toBe('0')
})

test('scrubs both ways', () => {
  const pieces = view()
  const seek = (tenths) => {
    fireEvent.change(screen.getByRole('slider'), { target: { value: tenths } })
    return pieces()
  }
  expect([50, 9, 30].map(seek)).toEqual(['5', '0', '3'])
  expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', '0:03')
})

/** A replay of action types, and of waits in milliseconds. */
function record(options, ...steps) {
  const recorder = createRecorder(createGame(options))
  for (const step of ['start', ...steps]) {
    recorder.dispatch(typeof step === 'number' ? { type: 'tick', ms: step } : { type: step })
  }
  return recorder.replay()
}

/** A round that this player loses after a second. */
function roundLostBy(player) {
  const recorder = createMatchRecorder(createMatch())
  recorder.dispatch({ type: 'start' })
  recorder.dispatch({ type: 'tick', ms: 1000 })
  for (let drop = 0; drop < 20; drop++)
    recorder.dispatch({ type: 'play', player, action: { type: 'hardDrop' } })
  recorder.dispatch({ type: 'tick', ms: 1 })
  return recorder.replays()
}

function endingShown() {
  const slider = screen.getByRole('slider')
  fireEvent.change(slider, { target: { value: slider.max } })
  return document.querySelector('[data-ending]').textContent
}

test('steps by piece both ways, pauses for it, and stops at the ends', () => {
  const pieces = view({ autoPlay: true })
  wait(1500)
  const step = (name) => (click(name), wait(2000), pieces())
  const back = Array(4).fill('Previous piece')
  expect(['Next piece', 'Next piece', ...back, 'Next piece'].map(step).join('')).toBe('2321001')
})

test.each([
  [
    'a loss',
    record({}, 100, ...Array(20).fill('hardDrop')),
    'Game over · The stack reached the top',
  ],
  [
    'a won race',
    record(
      { board: ['XXXX..XXXX'], queue: 'O', goal: { type: 'lines', lines: 1 } },
      1234,
      'hardDrop',
    ),
    'Finished! · Time 0:01.234',
  ],
  ['a failed puzzle', record({ queue: 'O', afterQueue: 'end' }, 100, 'hardDrop'), 'Out of pieces'],
  ['an unfinished game', record({}, 500), 'The recording ends here'],
  ['a round', roundLostBy(0), 'Player 2 wins'],
])('says how %s ended, and only at the end', (_, replay, words) => {
  render(<ReplayViewer replay={replay} />)
  expect(document.body).not.toHaveTextContent(words)
  expect(endingShown()).toBe(words)
})

test('shows a grade, a score and an attack only where the rules have them', () => {
  const shown = (rules) => {
    const { container } = render(<ReplayViewer replay={record({ rules }, 100)} />)
    return ['grade', 'score', 'attackPerMinute', 'keysPerPiece'].filter((name) =>
      figure(container, name),
    )
  }
  expect(shown(undefined)).toEqual(['score', 'attackPerMinute', 'keysPerPiece'])
  expect(shown(bareRules)).toEqual(['keysPerPiece'])
  expect(shown(masterRules)).toEqual(['grade', 'score', 'keysPerPiece'])
})

test('shows a match round by round, and keeps its place when the list is written again', () => {
  const rounds = [roundLostBy(0), roundLostBy(1)]
  const match = () => (
    <ReplayViewer replay={rounds.map((round) => [...round])} names={['Ann', 'Bo']} />
  )
  const { rerender } = render(match())
  expect(endingShown()).toBe('Bo wins')
  click('Round 2')
  expect(endingShown()).toBe('Ann wins')
  rerender(match())
  expect(document.body).toHaveTextContent('Ann wins')
})

test('marks finesse faults, and goes to each with its better keys', () => {
  const wasteful = ['moveLeft', 'moveLeft', 'moveRight', 'hardDrop']
  const replay = record({ queue: 'OOO' }, 1000, 'hardDrop', 1000, ...wasteful, 2000, 'hardDrop')
  const { rerender } = render(<ReplayViewer replay={replay} />)
  const marks = () =>
    [...document.querySelectorAll('[data-fault]')].map((mark) => mark.getAttribute('x'))
  wait(0)
  expect(marks()).toEqual(['50%'])
  click('Faults: 1')
  expect(document.body).toHaveTextContent('Fewer keys: Left')
  click('Next piece')
  expect(document.body).not.toHaveTextContent('Fewer keys')
  rerender(<ReplayViewer replay={replay} finesse={false} />)
  expect(marks()).toEqual([])
})

test('can be played on from any point, and goes back to that point', () => {
  const pieces = view()
  click('Next piece')
  click('Play from here')
  const live = document.querySelector('[data-tetris]')
  tap(' ', ' ')
  expect([live.dataset.status, figure(live, 'pieces')]).toEqual(['playing', '3'])
  click('Back to the replay')
  wait(20)
  expect([live.isConnected, pieces()]).toEqual([false, '1'])
  expect(screen.getByRole('button', { name: 'Play from here' })).toHaveFocus()
})

test('plays on with the mechanics of a game, and never without them', () => {
  const pay = { actions: [{ type: 'addScore', points: 5000 }] }
  const tip = defineMechanic({
    name: 'tip',
    answer: ({ game }) => (game.events.some(({ type }) => type === 'hold') ? pay : {}),
  })
  const recorder = createRecorder(createGame(), undefined, [tip])
  recorder.dispatch({ type: 'start' })
  const replay = recorder.replay()
  const { rerender } = render(<ReplayViewer replay={replay} />)
  expect(screen.queryByRole('button', { name: 'Play from here' })).toBeNull()
  rerender(<ReplayViewer replay={replay} mechanics={[tip]} />)
  click('Play from here')
  tap('c')
  expect(figure(document.querySelector('[data-tetris]'), 'score')).toBe('5,000')
})

test('hands the game to a host that asks for it', () => {
  const onPlayFrom = vi.fn()
  view({ onPlayFrom })
  click('Next piece')
  click('Play from here')
  expect(gameStats(onPlayFrom.mock.calls[0][0])).toMatchObject({ pieces: 1, timeMs: 1000 })
  expect(document.querySelector('[data-tetris]')).toBeNull()
})

test.each([[[]], [[[]]], [undefined], ['text'], [[{}]]])('refuses %o as a replay', (replay) => {
  vi.spyOn(console, 'error').mockReturnValue()
  expect(() => render(<ReplayViewer replay={replay} />)).toThrow(/replay must be/)
})

function droppedOnce(seed) {
  const recorder = createRecorder(createGame({ seed }))
  for (const type of ['start', 'hardDrop']) recorder.dispatch({ type })
  return recorder.replay()
}

test('a diverged game is marked for as long as its round is shown', () => {
  const rounds = [
    [droppedOnce(1), { ...droppedOnce(2), diverged: true }],
    [droppedOnce(3), droppedOnce(4)],
  ]
  render(<ReplayViewer replay={rounds} names={['Ann', 'Bo']} />)
  expect(screen.getByRole('note').textContent).toMatch(/Bo: This replay diverged/)
  click('Round 2')
  expect(screen.queryByRole('note')).toBeNull()
})

test('one seat of a match can be followed, and played on from', () => {
  const onPlayFrom = vi.fn()
  render(<ReplayViewer replay={[droppedOnce(1), droppedOnce(2)]} onPlayFrom={onPlayFrom} />)
  expect(screen.queryByRole('button', { name: 'Play from here' })).toBeNull()
  fireEvent.change(screen.getByLabelText('Player to watch'), { target: { value: '1' } })
  click('Play from here')
  expect(onPlayFrom.mock.calls.map(([game]) => game.seed)).toEqual([2])
})

test('on a phone, each field of a crowded match has its figures', () => {
  vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockReturnValue(390)
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }))
  render(<ReplayViewer replay={[1, 2, 3, 4, 5].map(droppedOnce)} scoreboard={['pieces']} />)
  expect(document.querySelectorAll('[data-small=bare] [data-figure=pieces]')).toHaveLength(5)
})
