// Where a replay begins: a game's options, with its rules as changes to a built-in set, or a save.
import { checkKeys, refuse } from '../base/checks.js'
import { canonicalJson } from '../base/fingerprint.js'
import { hasLaterField, withoutDefaults } from '../base/later-fields.js'
import { gameFromOptions, needsVersion2, storedOptions } from '../formats/options.js'
import { savedMoreOf } from '../formats/save-more.js'
import { restoreGame, savedGameOf } from '../formats/save.js'
import { gameOptionNames } from '../game/options.js'
import type { GameState } from '../game/state.js'
import { LATER_RULES } from '../rules/defaults.js'
import type { Rules } from '../rules/rules.js'
import { bareRules } from '../rules/sets/bare.js'
import { blitzRules } from '../rules/sets/blitz.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { leagueRules } from '../rules/sets/league.js'
import { liteRules } from '../rules/sets/lite.js'
import { nesRules } from '../rules/sets/nes.js'
import { squaresRules } from '../rules/sets/squares.js'
import { trianglesRules } from '../rules/sets/triangles.js'

/** Stored replays name these, so neither a name nor its rules may ever change. */
export function namedRules(): Map<string, Rules> {
  return new Map([
    ['guideline', guidelineRules],
    ['nes', nesRules],
    ['squares', squaresRules],
    ['bare', bareRules],
    ['triangles', trianglesRules],
    ['lite', liteRules],
    ['league', leagueRules],
    ['blitz', blitzRules],
  ])
}

/**
 * The top-level fields in which `rules` differ from `base`, whatever the order of their keys. A
 * field that only the base has comes with its default.
 */
export function changedFields(base: Rules, rules: Rules): Partial<Rules> {
  const whole = (set: Rules): Rules => ({ ...LATER_RULES, ...withoutDefaults(set, LATER_RULES) })
  const [from, to] = [whole(base), whole(rules)]
  const fields = Object.keys({ ...from, ...to }) as (keyof Rules)[]
  const changed = fields.filter((key) => canonicalJson(from[key]) !== canonicalJson(to[key]))
  return Object.fromEntries(changed.map((key) => [key, to[key]]))
}

/** The first release would refuse a save's `more` here, so even figures count as new. */
export function startNeedsVersion2(start: GameState): boolean {
  return needsVersion2(start) || (start.status !== 'ready' && savedMoreOf(start) !== undefined)
}

export function writeStart(start: GameState): string {
  if (start.status !== 'ready') {
    return JSON.stringify({ save: savedGameOf(start), more: savedMoreOf(start) })
  }
  const { rules, ...options } = storedOptions(start)
  // The first release knows neither a later field nor the name of a set that has one.
  const bases = [...namedRules()].filter(
    ([, named]) => needsVersion2(start) || !hasLaterField(named, LATER_RULES),
  )
  const texts = bases.map(([base, named]) =>
    JSON.stringify({ base, changes: changedFields(named, rules), options }),
  )
  return texts.reduce((best, text) => (text.length < best.length ? text : best))
}

export function readStart(data: unknown): GameState {
  const { save, more, base, changes, options } = Object(data) as Record<string, unknown>
  const keys = save ? ['save', 'more'] : ['base', 'changes', 'options']
  checkKeys('invalid-data', 'replay.start', data, keys)
  if (save) {
    const game = restoreGame(save, more)
    return game.status === 'ready'
      ? refuse('invalid-data', 'replay.start.save.status', 'playing, paused or over', game.status)
      : game
  }
  const sets = namedRules()
  const named = sets.get(base as string)
  if (!named) refuse('invalid-data', 'replay.start.base', [...sets.keys()].join(', '), base)
  checkKeys(
    'invalid-data',
    'replay.start.changes',
    changes,
    Object.keys({ ...named, ...LATER_RULES }),
  )
  const names = gameOptionNames.filter((name) => name !== 'rules')
  checkKeys('invalid-data', 'replay.start.options', options, names)
  const rules = { ...named, ...(changes as object) }
  return gameFromOptions('replay.start', { ...(options as object), rules })
}
