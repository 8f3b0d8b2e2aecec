// A game's options as saves and replays store them.
import { checkKeys } from '../base/checks.js'
import { hasLaterField } from '../base/later-fields.js'
import { createGame } from '../game/create.js'
import { gameOptionNames, gameOptions, LATER_OPTIONS, type GameOptions } from '../game/options.js'
import type { GameState } from '../game/state.js'
import { LATER_RULES } from '../rules/defaults.js'
import { LATER_HANDLING } from '../rules/handling.js'
import { readRules } from '../schema/playable.js'
import { asData, checkSize } from './text.js'

const FIRST_GOALS: readonly string[] = ['endless', 'lines', 'time', 'dig']

/** A queue can be chosen so that the game never ends unattended, and one tick plays all of it. */
function checkQueueSize({ setup }: GameState): void {
  checkSize('queue', setup.queue.length, 100_000, 'pieces')
}

export function storedOptions(game: GameState): ReturnType<typeof gameOptions> {
  checkQueueSize(game)
  return gameOptions(game)
}

/** Whether a game has anything that the first release would not understand. */
export function needsVersion2({ rules, handling, setup, goal, ending }: GameState): boolean {
  return (
    hasLaterField(rules, LATER_RULES) ||
    hasLaterField(handling, LATER_HANDLING) ||
    hasLaterField(setup, LATER_OPTIONS) ||
    !FIRST_GOALS.includes(goal.type) ||
    ending?.reason === 'ended'
  )
}

/** The `ready` game of stored options. */
export function gameFromOptions(what: string, options: unknown): GameState {
  const game = asData(what, () => {
    checkKeys('invalid-data', 'options', options, gameOptionNames)
    const stored = options as GameOptions
    return createGame({ ...stored, rules: readRules(stored.rules) })
  })
  checkQueueSize(game)
  return game
}
