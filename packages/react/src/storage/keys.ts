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
 * The rules that a mode may have had in release 1.1. The default rules are left out, since their
 * entries belong to a mode of today.
 */
export function earlierRules(rules: Rules, keyUnder: KeyUnder): Rules[] {
  const defaultKey = keyUnder(guidelineRules)
  return formerVariants(rules).filter((former) => keyUnder(former) !== defaultKey)
}

/**
 * The rules under whose key release 1.1 left an entry for a mode, and of several the nearest to its
 * own. What was begun since then is never inherited.
 */
export function inheritedRules(rules: Rules, keyUnder: KeyUnder): Rules {
  const hasOldEntry = (former: Rules): unknown =>
    createStorageSlot(keyUnder(former), { version: 1, read: ({ isCurrent }) => !isCurrent }).read()
  return earlierRules(rules, keyUnder).findLast(hasOldEntry) ?? rules
}
