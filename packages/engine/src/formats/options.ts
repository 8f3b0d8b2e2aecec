// A game's options as saves and replays store them.
import { checkKeys } from '../base/checks.js'
import { createGame, type GameOptions } from '../game/create.js'
import { readRules } from '../schema/playable.js'
import type { GameState } from '../game/state.js'
import { asData, checkSize } from './text.js'

/** A queue can be chosen so that the game never ends unattended, and one tick plays all of it. */
function checkQueueSize(queue: string): string {
  checkSize('queue', queue.length, 100_000, 'pieces')
  return queue
}

/** All are written out, so that no stored game depends on a default. */
export function optionsOf({
  rules,
  seed,
  setup,
  goal,
  handling,
}: GameState): Required<GameOptions> {
  const { board, queue, level } = setup
  return { rules, seed, board, queue: checkQueueSize(queue), level, goal, handling }
}

/** The `ready` game of stored options. */
export function gameFromOptions(what: string, options: unknown): GameState {
  const game = asData(what, () => {
    const names = ['rules', 'seed', 'board', 'queue', 'level', 'goal', 'handling']
    checkKeys('invalid-data', 'options', options, names)
    const stored = options as GameOptions
    return createGame({ ...stored, rules: readRules(stored.rules) })
  })
  checkQueueSize(game.setup.queue)
  return game
}
