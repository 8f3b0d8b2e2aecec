// Which entry a game belongs in. These keys are part of the stored format, and must not change.
// They come from the game itself, since a loaded one need not have its store's options.
import { fingerprint, formerVariants, gameOptions, guidelineRules } from '@tetris/engine'
import { mechanicNames, type GameState, type Rules } from '@tetris/engine'
import type { TetrisStore } from '../store/store.js'
import { createStorageSlot } from './slot.js'

export function bestPrefix(storageKey: string): string {
  return `${storageKey}:best:`
}

export function gamePrefix(storageKey: string): string {
  return `${storageKey}:game:`
}

/** A game's key, or the one that it would have under other rules. */
export type KeyUnder = (rules?: Rules) => string

function keyOf(
  prefix: string,
  game: GameState,
  mechanics: readonly string[],
  ...more: unknown[]
): KeyUnder {
  const {
    rules: ownRules,
    goal,
    board,
    queue,
    level: _,
    seed: __,
    handling: ___,
    ...others
  } = gameOptions(game)
  const extras = [others, mechanics].filter((extra) => Object.keys(extra).length > 0)
  // A cheese race of release 1.1 now has `comboRows`.
  const race = goal.type === 'cheese' && goal.comboRows === 4 && { ...goal, comboRows: undefined }
  return (rules = ownRules) =>
    prefix + fingerprint([rules, race || goal, board, queue, ...more, ...extras])
}

/** Results are comparable under the same rules, goal and mechanics, from the same position. */
export function bestKey(storageKey: string, end: GameState): KeyUnder {
  return keyOf(bestPrefix(storageKey), end, mechanicNames(end))
}

/**
 * A game comes back only where the host would have started the same one.
 *
 * @param isSeeded Whether the host chose the seed, rather than leaving it to chance.
 */
export function gameKey(
  storageKey: string,
  game: GameState,
  isSeeded: boolean,
  mechanics: readonly string[],
): KeyUnder {
  const seed = isSeeded ? game.seed : null
  return keyOf(gamePrefix(storageKey), game, mechanics, gameOptions(game).level, seed)
}

/** The `gameKey` of a game in this store, which may not have begun. */
export function gameKeyIn(store: TetrisStore, storageKey: string, game: GameState): KeyUnder {
  const mechanics = store.getMechanics().map(({ name }) => name)
  return gameKey(storageKey, game, store.getOptions().seed !== undefined, mechanics.sort())
}

/**
 * The rules under whose key to read. A mode with no entry of its own inherits one that release 1.1
 * left under the rules that the mode then had. What was begun since then is never inherited, nor is
 * an entry of the default rules, since those belong to a mode of today.
 */
export function rulesToRead(rules: Rules, keyUnder: KeyUnder): Rules {
  const fieldsAt = (key: string): Record<string, unknown> | null | undefined =>
    createStorageSlot(key, { version: 1, read: (fields) => fields }).read()
  const isInherited = (former: Rules): boolean => {
    const fields = fieldsAt(keyUnder(former))
    return !!fields && !fields.isCurrent && keyUnder(former) !== keyUnder(guidelineRules)
  }
  return (fieldsAt(keyUnder()) === null && formerVariants(rules).find(isInherited)) || rules
}
