import * as engine from '@tetris/engine'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import {
  AutoSave,
  createTetrisStore,
  powerUpPreset,
  readBestResults,
  readSavedGames,
  Tetris,
  useHistory,
  Versus,
} from '../index.js'
import { mount, tap, wait, withFakeClock } from '../testing/play.js'
import { MechanicButton } from './MechanicButton.js'
import { slowDown } from './slow-down.js'

withFakeClock()
beforeEach(() => localStorage.clear())

const position = { queue: 'OT', board: Array(2).fill('XXXX..XXXX') }
const options = { ...position, mechanics: [slowDown] }
const button = (
  <MechanicButton input="slow" keys={['s', 'x']}>
    Slow
  </MechanicButton>
)
const isSlow = (game) => game.rules.gravity[0] === 5000

function Undo() {
  return <button onClick={useHistory().undo}>Undo</button>
}

test.each([
  ['a key', () => tap('s')],
  ['a touch', () => fireEvent.pointerDown(screen.getByText('Slow'), { button: 0 })],
  ['a screen reader', () => fireEvent.click(screen.getByText('Slow'), { detail: 0 })],
])('%s makes the input, and the clock wakes the mechanic', (_, press) => {
  const { game, store } = mount(options, {}, button)
  tap('Enter')
  wait(100)
  tap(' ')
  press()
  wait(9900)
  expect(isSlow(game())).toBe(true)
  wait(200)
  expect(isSlow(game())).toBe(false)
  wait(600_000)
  const verdict = engine.verifyReplay(store.getReplay(), {
    ...options,
    rules: engine.guidelineRules,
  })
  expect(verdict.result.score).toBe(game().score)
})

test("a mechanic's key gives up its other job", () => {
  const { game } = mount(options, {}, button)
  tap('Enter', ' ', 'x')
  expect([isSlow(game()), engine.activePiece(game()).rotation]).toEqual([true, 0])
})

test('an undo takes back what a mechanic did, and its memory', () => {
  const { game, store } = mount(
    options,
    {},
    <>
      {button}
      <Undo />
    </>,
  )
  tap('Enter', ' ', 's', ' ')
  fireEvent.click(screen.getByText('Undo'))
  expect([isSlow(game()), slowDown.memoryIn(game()).charges]).toEqual([false, 1])
  const end = engine.createPlayback(store.getReplay()).stateAt(Infinity)
  expect(slowDown.memoryIn(end).charges).toBe(1)
})

test('a saved game comes back with its timer, and only under the same mechanics', () => {
  const saving = (
    <>
      {button}
      <AutoSave storageKey="site" />
    </>
  )
  const first = mount(options, {}, saving)
  tap('Enter', ' ', 's')
  wait(4000)
  first.unmount()
  expect(readSavedGames('site')[0].options.seed).toBe(1)

  const plain = mount(position, {}, saving)
  expect(plain.game().status).toBe('ready')
  plain.unmount()

  const { game, store } = mount(options, {}, saving)
  tap('Enter')
  wait(5900)
  expect(isSlow(game())).toBe(true)
  wait(200)
  expect(isSlow(game())).toBe(false)
  wait(600_000)
  const expected = { ...options, rules: engine.guidelineRules }
  expect(engine.verifyReplay(store.getReplay(), expected).ok).toBe(true)
})

test('games with and without a mechanic each have their best', () => {
  for (const mode of [options, position]) {
    const { unmount } = mount(mode, {}, <AutoSave storageKey="site" />)
    tap('Enter', ' ')
    wait(600_000)
    unmount()
  }
  expect(readBestResults('site')).toHaveLength(2)
})

test('a mechanic that fails is reported once, and leaves the game paused', () => {
  const report = vi.fn()
  vi.stubGlobal('reportError', report)
  const faulty = engine.defineMechanic({
    name: 'faulty',
    answer: ({ woken }) => (woken ? JSON.parse('{') : { wakeInMs: 500 }),
  })
  const { game } = mount({ mechanics: [faulty] })
  tap('Enter', ' ')
  wait(5000)
  expect([game().status, engine.gameStats(game()).pieces]).toEqual(['paused', 1])
  expect(report.mock.calls).toEqual([[expect.objectContaining({ code: 'mechanic-failed' })]])
  vi.unstubAllGlobals()
})

test('a reset keeps the mechanics unless it names others', () => {
  const { store } = mount(options)
  act(() => store.reset({ level: 2 }))
  expect(store.getMechanics()).toEqual([slowDown])
  act(() => store.reset({ mechanics: [] }))
  expect(store.getMechanics()).toEqual([])
})

test('a preset brings its mechanics and its panel', () => {
  const { container } = render(<Tetris preset={powerUpPreset} {...position} />)
  act(() => void container.querySelector('[data-tetris]').focus())
  tap('Enter', ' ')
  expect(container.querySelector('[data-tetris-input]').textContent).toContain('×1')
  tap('s')
  expect(container.querySelector('[data-tetris-input]').textContent).toContain('Slowed')
})

test('mechanics that a host’s store lacks are not passed over in silence', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { rules, mechanics } = powerUpPreset
  expect(() => render(<Tetris store={createTetrisStore()} mechanics={[slowDown]} />)).toThrow(
    'without the mechanic "slowDown"',
  )
  render(<Tetris store={createTetrisStore(options)} mechanics={[slowDown]} />)
  render(<Tetris store={createTetrisStore({ rules, mechanics })} preset={powerUpPreset} />)
  render(<Tetris store={createTetrisStore()} preset={powerUpPreset} />)
  expect(warn).not.toHaveBeenCalled()
  render(<Tetris store={createTetrisStore({ rules })} preset={powerUpPreset} />)
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('without the mechanic "bomb"'))
  for (const spy of [warn, error]) spy.mockRestore()
})

function beginMatch(props) {
  const { container } = render(<Versus preset={powerUpPreset} {...position} {...props} />)
  fireEvent.click(screen.getByRole('button', { name: 'Start' }))
  return () =>
    Array.from(container.querySelectorAll('[data-tetris-input]'), ({ textContent }) =>
      textContent.includes('Slowed'),
    )
}

test('two people on one keyboard each have their own key for an input', () => {
  const slowed = beginMatch()
  tap(' ', 'Enter', 's')
  expect(slowed()).toEqual([false, false])
  tap('n')
  expect(slowed()).toEqual([false, true])
  tap('x')
  expect(slowed()).toEqual([true, true])
})

test('against a bot, only the person has the panel, with the usual key', async () => {
  const slowed = beginMatch({ opponent: 'easy' })
  await act(() => vi.dynamicImportSettled())
  tap(' ', 's')
  expect(slowed()).toEqual([true])
})

test('a button whose input no mechanic has says so when it is pressed', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  mount(
    options,
    {},
    <>
      {button}
      <MechanicButton input="slwo" keys={['d']} />
    </>,
  )
  tap('Enter', 's')
  expect(warn).not.toHaveBeenCalled()
  tap('d')
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/"slwo".* have slow/))
})
