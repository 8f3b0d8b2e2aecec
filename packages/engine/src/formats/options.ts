// A game's options as saves and replays store them.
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
  const game = asData(what, () => createGame(options as GameOptions))
  checkQueueSize(game)
  return game
}
