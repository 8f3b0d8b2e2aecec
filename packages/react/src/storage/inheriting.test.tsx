// Whatever a player does after release 1.1, each mode keeps its own game and its best result.
import * as engine from '@tetris/engine'
import { act, fireEvent, render, within } from '@testing-library/react'
import { beforeEach, expect, test } from 'vitest'
import { AutoSave, createTetrisStore, keepBestResult, readBestResults } from '../index.js'
import { readSavedGames, Tetris, useUndoRestart } from '../index.js'
import { wait, withFakeClock } from '../testing/play.js'
import borrowed from './samples/borrowed-v2.json'
import frozen from './samples/storage-v2.json'

const { blitzRules, defineRules, guidelineRules, leagueRules, stackRows } = engine
const { kicks, spawnAbove } = leagueRules
const MODES = {
  guideline: {},
  league: { rules: leagueRules },
  blitz: { rules: blitzRules, goal: { type: 'time', ms: 120_000 } },
  borrowedEntry: { rules: defineRules(guidelineRules, { kicks, spawnAbove }) },
}
const NAMES = Object.keys(MODES)
const stored = (name) => [...frozen, ...borrowed].find(({ mode }) => mode === name)

withFakeClock()
beforeEach(() => {
  localStorage.clear()
  for (const { saved, best } of NAMES.map(stored)) {
    for (const { key, value } of [saved, best]) localStorage.setItem(key, value)
  }
})

function UndoButton() {
  return <button onClick={useUndoRestart(undefined, 'site').undoRestart}>Undo</button>
}

function tab(options) {
  const store = createTetrisStore(options)
  const page = (visit) => (
    <Tetris store={store} pauseOnBlur={false}>
      <UndoButton />
      <AutoSave key={visit} storageKey="site" />
    </Tetris>
  )
  let visits = 0
  const view = render(page(visits))
  const game = () => store.getState().game
  const button = (name) => within(view.container).queryByText(name)
  const play = (...actions) => {
    for (const action of actions) {
      act(() => store.getState().dispatch(action.type ? action : { type: action }))
    }
  }
  return {
    store,
    game,
    play,
    button,
    close: view.unmount,
    remount: () => view.rerender(page(++visits)),
    click: (name) => fireEvent.click(button(name)),
    finish(points) {
      play('resume', { type: 'addScore', points })
      while (!game().ending) play('hardDrop')
      return store.getState().standing
    },
  }
}

/** The stacks that a new tab shows and then offers. Storage is left as it was. */
function stacksIn(options) {
  const before = Object.entries(localStorage)
  const visit = tab(options)
  const stacks = visit.game().status === 'paused' ? [stackRows(visit.game())] : []
  if (visit.button('Open it')) {
    visit.click('Open it')
    stacks.push(stackRows(visit.game()))
  }
  visit.close()
  localStorage.clear()
  for (const [key, value] of before) localStorage.setItem(key, value)
  return stacks
}

const bestScores = () => readBestResults('site').map(({ result }) => result.score)
const modeOf = ({ replay }) =>
  engine.fingerprint([engine.formerRules(replay.start.rules), replay.start.goal])

test.each([1, 2, 3, 4])('a player who does one thing after another loses nothing: %i', (seed) => {
  let random = seed
  const pick = (items) => items[(random = (random * 48_271) % 2_147_483_647) % items.length]
  const model = Object.fromEntries(
    NAMES.map((each) => [each, { stack: stored(each).saved.stack, best: stored(each).best.score }]),
  )
  let name = NAMES[seed % NAMES.length]
  let visit = tab(MODES[name])

  const steps = {
    play: () => visit.play('start', 'resume', pick(['moveLeft', 'hold']), 'hardDrop', 'pause'),
    restart() {
      visit.play('restart', 'pause')
      expect(visit.game().rules).toEqual(MODES[name].rules ?? guidelineRules)
    },
    undo: () => visit.click('Undo'),
    finish() {
      if (visit.game().status !== 'paused') return
      const { best } = model[name]
      const standing = visit.finish(pick([1, best]))
      const { score } = visit.game()
      expect([standing.best.score, standing.isNewBest]).toEqual([best, score > best])
    },
    remount: () => visit.remount(),
    reload() {
      visit.close()
      visit = tab(MODES[name])
    },
    changeMode() {
      name = pick(NAMES.filter((other) => other !== name))
      act(() => visit.store.reset(MODES[name]))
      expect(stackRows(visit.game())).toEqual(model[name].stack ?? [])
    },
  }

  const taken = []
  while (taken.length < 25) {
    taken.push(pick(Object.keys(steps)))
    steps[taken.at(-1)]()
    wait(10)
    model[name].stack = engine.isUnderWay(visit.game()) ? stackRows(visit.game()) : undefined
    if (visit.game().ending) model[name].best = Math.max(model[name].best, visit.game().score)
    const modes = Object.values(model)
    const story = taken.join()
    expect(stacksIn(MODES[name]), story).toEqual(model[name].stack ? [model[name].stack] : [])
    expect(bestScores(), story).toEqual(expect.arrayContaining(modes.map(({ best }) => best)))
    const listed = readBestResults('site').map(modeOf)
    expect(listed, story).toEqual([...new Set(listed)])
    expect(readSavedGames('site'), story).toHaveLength(modes.filter(({ stack }) => stack).length)
  }
})

test.each(NAMES)('after a restart is undone, the listed options continue the game: %s', (name) => {
  const first = tab(MODES[name])
  first.play('restart', 'pause')
  first.close()
  const second = tab(MODES[name])
  second.click('Undo')
  second.close()
  const { stack } = stored(name).saved
  const [{ options }] = readSavedGames('site')
  expect([stacksIn(options), stacksIn(MODES[name])]).toEqual([[stack], [stack]])
})

test('an inherited game that outlasts its <AutoSave> is still followed by a corrected one', () => {
  const visit = tab(MODES.league)
  visit.remount()
  visit.play('restart')
  expect(visit.game().rules).toEqual(leagueRules)
})

test.each(NAMES)(
  'a game that one tab plays on is offered beside the restart of another: %s',
  (name) => {
    const [a, b] = [tab(MODES[name]), tab(MODES[name])]
    a.play('restart', 'hardDrop', 'pause')
    b.play('resume', 'hardDrop', 'pause')
    expect(new Set(stacksIn(MODES[name]))).toEqual(new Set([a.game(), b.game()].map(stackRows)))
  },
)

test('a displaced copy of an inherited game is still offered after a restart', () => {
  const [a, b] = [tab(MODES.league), tab(MODES.league)]
  a.play('resume', 'moveLeft', 'hardDrop', 'pause')
  wait(100)
  b.play('resume', 'hardDrop', 'pause', 'restart', 'pause')
  expect(stacksIn(MODES.league)).toEqual([[], stackRows(a.game())])
})

test('an inherited game is ranked against the results that came since', () => {
  const visit = tab(MODES.league)
  visit.play('restart')
  visit.finish(10_000)
  const { score } = visit.game()
  visit.click('Undo')
  expect(visit.finish(5000)).toMatchObject({ best: { score }, isNewBest: false })
})

test('a mode keeps its best when a host plays on under the listed options', () => {
  const { options } = readSavedGames('site').find(({ game }) => game.rules.pieceLimitMs)
  const listed = tab(options)
  listed.play('restart')
  listed.finish(10_000)
  const visit = tab(MODES.league)
  visit.play('start')
  expect(visit.finish(1).best.score).toBe(listed.game().score)
})

test.each([
  [20_000, true],
  [5000, false],
])('a backup from release 1.1 of %i points meets a later 10000', (points, isKept) => {
  const old = tab(MODES.league)
  old.finish(points)
  const backup = { replay: old.store.getReplay(), date: 1 }
  localStorage.clear()
  const visit = tab(MODES.league)
  visit.play('start')
  visit.finish(10_000)
  const best = (isKept ? old : visit).game().score
  expect([keepBestResult('site', backup), bestScores()]).toEqual([isKept, [best]])
  visit.play('restart')
  expect(visit.finish(1).best.score).toBe(best)
})
