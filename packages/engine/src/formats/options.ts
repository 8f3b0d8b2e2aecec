// A game's options as saves and replays store them.
import { fieldsOf } from '../base/records.js'
import { createGame } from '../game/create.js'
import { gameOptions, type GameOptions } from '../game/options.js'
import type { GameState } from '../game/state.js'
import { asData, checkSize } from './text.js'

/** A queue can be chosen so that the game never ends unattended, and one tick plays all of it. */
function checkQueueSize({ setup }: GameState): void {
  checkSize('queue', setup.queue.length, 100_000, 'pieces')
}

export function storedOptions(game: GameState): ReturnType<typeof gameOptions> {
  checkQueueSize(game)
  return gameOptions(game)
}

/** The `ready` game of stored options. */
export function gameFromOptions(what: string, options: unknown): GameState {
  // Stored options name their rules, so the default ones must not stand in.
  const { rules = null } = fieldsOf(options)
  const game = asData(what, () => createGame({ ...fieldsOf(options), rules } as GameOptions))
  checkQueueSize(game)
  return game
}
