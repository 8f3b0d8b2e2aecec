// Where a replay begins: a game's options, with its rules as changes to a built-in set, or a save.
import { checkKeys, refuse } from '../base/checks.js'
import { gameFromOptions, optionsOf } from '../formats/options.js'
import { restoreGame, savedGameOf } from '../formats/save.js'
import { canonicalJson } from '../formats/text.js'
import { bareRules } from '../rules/sets/bare.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { liteRules } from '../rules/sets/lite.js'
import { nesRules } from '../rules/sets/nes.js'
import type { Rules } from '../rules/rules.js'
import { squaresRules } from '../rules/sets/squares.js'
import { trianglesRules } from '../rules/sets/triangles.js'
import type { GameState } from '../game/state.js'

/** Stored replays name these, so neither a name nor its rules may ever change. */
export function namedRules(): Map<string, Rules> {
  return new Map([
    ['guideline', guidelineRules],
    ['nes', nesRules],
    ['squares', squaresRules],
    ['bare', bareRules],
    ['triangles', trianglesRules],
    ['lite', liteRules],
  ])
}

/** The top-level fields in which `rules` differ from `base`, whatever the order of their keys. */
export function changedFields(base: Rules, rules: Rules): Partial<Rules> {
  const fields = Object.keys(base) as (keyof Rules)[]
  const changed = fields.filter((key) => canonicalJson(base[key]) !== canonicalJson(rules[key]))
  return Object.fromEntries(changed.map((key) => [key, rules[key]]))
}

export function writeStart(start: GameState): string {
  if (start.status !== 'ready') return JSON.stringify({ save: savedGameOf(start) })
  const { rules, ...options } = optionsOf(start)
  const texts = Array.from(namedRules(), ([base, named]) =>
    JSON.stringify({ base, changes: changedFields(named, rules), options }),
  )
  return texts.reduce((best, text) => (text.length < best.length ? text : best))
}

export function readStart(data: unknown): GameState {
  const { save, base, changes, options } = Object(data) as Record<string, unknown>
  checkKeys('invalid-data', 'replay.start', data, save ? ['save'] : ['base', 'changes', 'options'])
  if (save) {
    const game = restoreGame(save)
    return game.status === 'ready'
      ? refuse('invalid-data', 'replay.start.save.status', 'playing, paused or over', game.status)
      : game
  }
  const sets = namedRules()
  const named = sets.get(base as string)
  if (!named) refuse('invalid-data', 'replay.start.base', [...sets.keys()].join(', '), base)
  checkKeys('invalid-data', 'replay.start.changes', changes, Object.keys(named))
  const names = ['seed', 'board', 'queue', 'level', 'goal', 'handling']
  checkKeys('invalid-data', 'replay.start.options', options, names)
  const rules = { ...named, ...(changes as object) }
  return gameFromOptions('replay.start', { ...(options as object), rules })
}
