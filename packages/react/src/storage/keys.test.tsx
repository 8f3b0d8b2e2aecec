// The entries that earlier releases wrote are found under the rule sets of today.
import * as engine from '@tetris/engine'
import { act } from '@testing-library/react'
import { beforeEach, expect, test } from 'vitest'
import { AutoSave, powerUpPreset, readBestResults, readSavedGames } from '../index.js'
import { mount, withFakeClock } from '../testing/play.js'
import borrowed from './samples/borrowed-v2.json'
import corrected from './samples/corrected-v3.json'
import frozen from './samples/storage-v2.json'
import correctedByHand from './samples/variants-v2.json'
import withMechanics from './samples/storage-v3.json'

withFakeClock()
beforeEach(() => localStorage.clear())

const { blitzRules, defineRules, guidelineRules, leagueRules } = engine
const variants = [...correctedByHand, ...borrowed]
const { kicks, spawnAbove } = leagueRules
const MODES = {
  guideline: {},
  league: { rules: engine.leagueRules },
  blitz: { rules: engine.blitzRules, goal: { type: 'time', ms: 120_000 } },
  nes: { rules: engine.nesRules, level: 5 },
  variant: { rules: engine.defineRules(engine.leagueRules, { previews: 3 }) },
  cheese: { goal: { type: 'cheese', rows: 10 } },
  puzzle: { queue: 'TIOLJSZTIOLJSZ', hold: 'I', afterQueue: 'end', combo: 1, seed: 11 },
  powerUp: { rules: powerUpPreset.rules, mechanics: powerUpPreset.mechanics },
  loaded: { rules: engine.liteRules },
  leagueEnteringHigher: { rules: defineRules(leagueRules, { spawnAbove: 3 }) },
  blitzEnteringHigher: { rules: defineRules(blitzRules, { spawnAbove: 3, liftAfterClear: true }) },
  blitzLevelAfter: {
    rules: defineRules(blitzRules, {
      softDropBaseMs: 333.333,
      scoring: { multiplier: 'levelAfter' },
    }),
  },
  blitzOwnValues: {
    rules: defineRules(blitzRules, { softDropBaseMs: 100, scoring: { multiplier: 'none' } }),
  },
  borrowedAttack: { rules: defineRules(guidelineRules, { attack: leagueRules.attack }) },
  borrowedScoring: { rules: defineRules(guidelineRules, { scoring: blitzRules.scoring }) },
  borrowedEntry: { rules: defineRules(guidelineRules, { kicks, spawnAbove }) },
  nesWithBorrowedEntry: {
    rules: defineRules(engine.nesRules, {
      spawnAbove,
      hiddenRows: 4,
      hardDrop: 'lock',
      entryDelay: null,
      scoring: { hardDrop: 1 },
    }),
  },
  modernAttack: { rules: defineRules(leagueRules, { attack: guidelineRules.attack }) },
  modernAttackWithoutSurge: {
    rules: defineRules(leagueRules, {
      spawnAbove: 3,
      attack: { ...guidelineRules.attack, surgeFrom: 0, growth: null },
    }),
  },
  modernAttackAlone: { rules: { ...leagueRules, attack: guidelineRules.attack } },
}

const open = (options) => mount({ seed: undefined, ...options }, {}, <AutoSave storageKey="site" />)
const play = ({ dispatch }, ...types) => types.forEach((type) => dispatch({ type }))
const TO_THE_END = Array(30).fill('hardDrop')
const stored = (name) => [...frozen, ...variants].find(({ mode }) => mode === name)

test.each([...frozen, ...variants, ...withMechanics, ...corrected])(
  'a saved game comes back: $mode',
  ({ mode, saved }) => {
    localStorage.setItem(saved.key, saved.value)
    const { game } = open(MODES[mode])
    expect(game().status).toBe('paused')
    expect(engine.gameStats(game()).pieces).toBe(saved.pieces)
    expect(engine.stackRows(game())).toEqual(saved.stack)
  },
)

test.each([...frozen, ...variants].filter(({ best }) => best))(
  'a best result is listed: $mode',
  (entry) => {
    localStorage.setItem(entry.best.key, entry.best.value)
    const [{ result, replay }] = readBestResults('site')
    expect(result.score).toBe(entry.best.score)
    const { comboRows, ...goal } = replay.start.goal
    expect(comboRows).toBe(entry.mode === 'cheese' ? 4 : undefined)
    expect(engine.fingerprint([replay.start.rules, goal])).toBe(entry.fingerprint)
  },
)

test.each([stored('league'), stored('blitz'), ...variants])(
  'a game goes on under its rules, and the next has the corrected ones: $mode',
  ({ mode, saved, best }) => {
    localStorage.setItem(saved.key, saved.value)
    localStorage.setItem(best.key, best.value)

    const resumed = open(MODES[mode])
    play(resumed, 'resume', 'hardDrop', 'pause')
    resumed.unmount()

    const first = open(MODES[mode])
    expect(first.game().pieces).toBe(saved.pieces + 1)
    play(first, 'restart', 'hardDrop', 'hardDrop', 'pause')
    first.unmount()
    expect(readSavedGames('site')).toHaveLength(1)

    const second = open(MODES[mode])
    expect([second.game().rules, second.game().pieces]).toEqual([MODES[mode].rules, 2])
    play(second, 'resume', ...TO_THE_END)
    expect(second.store.getState().standing).toMatchObject({ best: { score: best.score } })
    expect(localStorage.getItem(best.key)).toBe(best.value)
    expect(readSavedGames('site')).toEqual([])
  },
)

test.each([
  [guidelineRules, { spawnAbove: 3 }, 'guideline'],
  [guidelineRules, { steadyRepeat: true }, 'guideline'],
  [guidelineRules, { steadyRepeat: true, resetsByCell: true }, 'guideline'],
  [leagueRules, { attack: { surgeFrom: 0 } }, 'league'],
  [leagueRules, { attack: { ...leagueRules.attack, growthSteps: 1, growth: null } }, 'league'],
  [leagueRules, { attack: guidelineRules.attack }, 'league'],
  [leagueRules, { resetsByCell: false }, 'league'],
  [blitzRules, { softDropBaseMs: 100 }, 'blitz'],
])('a new variant leaves the game of its base alone: %#', (base, changes, name) => {
  const { saved } = stored(name)
  localStorage.setItem(saved.key, saved.value)
  expect(open({ ...MODES[name], rules: defineRules(base, changes) }).game().status).toBe('ready')
})

test.each([
  [leagueRules, { spawnAbove: 2 }],
  [blitzRules, { scoring: { multiplier: 'levelBefore' } }],
  [MODES.borrowedEntry.rules, { spawnAbove: 2 }],
  [MODES.borrowedScoring.rules, { scoring: { multiplier: 'levelBefore' } }],
  [engine.formerRules(leagueRules), leagueRules],
])('two modes that differ by a corrected value share nothing new: %#', (base, changes) => {
  const modes = [base, defineRules(base, changes)]
  for (const order of [modes, modes.toReversed()]) {
    localStorage.clear()
    for (const rules of order) {
      const visit = open({ rules })
      expect(visit.game().status).toBe('ready')
      play(visit, 'start', ...TO_THE_END)
      expect(visit.store.getState().standing).toEqual({ best: undefined, isNewBest: true })
      play(visit, 'restart', 'hardDrop', 'pause')
      visit.unmount()
    }
    expect([readBestResults('site').length, readSavedGames('site').length]).toEqual([2, 2])
  }
})

test('a result that beats an inherited one is listed in its place, and destroys nothing', () => {
  const { best } = stored('league')
  localStorage.setItem(best.key, best.value)
  const visit = open(MODES.league)
  play(visit, 'start')
  visit.dispatch({ type: 'addScore', points: best.score })
  play(visit, ...TO_THE_END)
  expect(readBestResults('site').map(({ result }) => result.score)).toEqual([visit.game().score])
  expect(localStorage.getItem(best.key)).toBe(best.value)
})

test('an inherited game that is loaded again after a restart is still saved', () => {
  const { saved } = stored('league')
  localStorage.setItem(saved.key, saved.value)
  const visit = open(MODES.league)
  const [game, replay] = [visit.game(), visit.store.getReplay()]
  play(visit, 'restart')
  act(() => visit.store.load(game, replay))
  visit.unmount()
  expect(engine.stackRows(open(MODES.league).game())).toEqual(saved.stack)
})

test.each(corrected)('a best result under corrected rules is found: $mode', ({ mode, best }) => {
  localStorage.setItem(best.key, best.value)
  const visit = open(MODES[mode])
  play(visit, 'start', ...TO_THE_END)
  expect(visit.store.getState().standing).toMatchObject({ best: { score: best.score } })
})
