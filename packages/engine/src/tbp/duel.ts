import { checkInteger, checkKeys, refuse } from '../base/checks.js'
import { demand } from '../base/field-checks.js'
import type { Action } from '../game/actions.js'
import { gameStats } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { createMatch, type Player } from '../match/match.js'
import { createMatchRecorder } from '../replay/match-recorder.js'
import type { Replay } from '../replay/recorder.js'
import type { GivenRules } from '../rules/defaults.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { BotError } from './error.js'

/** `chooseAttack`, a hosted bot's `choose`, or any function like them. */
export interface Duelist {
  (state: GameState): readonly Action[] | Promise<readonly Action[]>
  /** Called when the duel is over. */
  readonly stop?: () => void
}

export interface DuelOptions {
  /** `guidelineRules` by default. Their gravity is turned off, so that only the choices count. */
  readonly rules?: GivenRules
  readonly seed?: number
  /** Each bot's pace on the game's clock, 2.5 by default. Time spent thinking is not counted. */
  readonly piecesPerSecond?: readonly [number, number]
  /** It is a draw once a bot has played this many pieces; 2,000 by default. */
  readonly pieceLimit?: number
}

export interface DuelResult {
  readonly winner: Player | 'draw'
  /** Both games as they ended. */
  readonly games: readonly [GameState, GameState]
  readonly replays: readonly [Replay, Replay]
  /** For each bot, the failure with which it forfeited, or `null`. */
  readonly forfeits: readonly [BotError | null, BotError | null]
}

const PLAYERS = [0, 1] as const

function microsAPiece(pace: number): number {
  if (pace >= 0.1 && pace <= 1000) return Math.round(1e6 / pace)
  return refuse('invalid-option', 'piecesPerSecond', 'two numbers from 0.1 to 1000', pace)
}

/**
 * Plays one match between two bots, as fast as they can think. A bot that throws a `BotError`
 * forfeits; any other error is passed on.
 */
export async function playDuel(
  bots: readonly [Duelist, Duelist],
  options: DuelOptions = {},
): Promise<DuelResult> {
  if (!PLAYERS.every((player) => typeof bots?.[player] === 'function')) {
    refuse('invalid-option', 'bots', "two functions, such as a hosted bot's choose", bots)
  }
  checkKeys('invalid-option', 'options', options, [
    'rules',
    'seed',
    'piecesPerSecond',
    'pieceLimit',
  ])
  const { rules = guidelineRules, seed, piecesPerSecond = [2.5, 2.5], pieceLimit = 2000 } = options
  checkInteger('invalid-option', 'pieceLimit', pieceLimit, 1, 100_000)
  const intervals = PLAYERS.map((player) => microsAPiece(piecesPerSecond?.[player]))
  const recorder = createMatchRecorder(
    createMatch({
      rules: { ...rules, gravity: null, gravityGrowth: null, entryDelay: null },
      seed,
    }),
  )
  const forfeits: [BotError | null, BotError | null] = [null, null]

  async function playPiece(player: Player): Promise<void> {
    let actions: readonly Action[]
    try {
      actions = await bots[player](recorder.match.games[player])
    } catch (error) {
      if (!(error instanceof BotError)) throw error
      forfeits[player] = error
      actions = [{ type: 'end', won: false }]
    }
    demand(Array.isArray(actions), `the answer of bots[${player}]`, 'a list of actions', actions)
    for (const action of actions) recorder.dispatch({ type: 'play', player, action })
  }

  recorder.dispatch({ type: 'start' })
  const due = [...intervals]
  for (let now = 0; now <= pieceLimit * Math.min(...intervals);) {
    const next = Math.min(...due)
    const { status, games } = recorder.dispatch({ type: 'tick', ms: (next - now) / 1000 })
    if (status === 'over' || games.some((game) => gameStats(game).pieces >= pieceLimit)) break
    now = next
    for (const player of PLAYERS.filter((each) => due[each] === now)) {
      due[player]! += intervals[player]!
      await playPiece(player)
    }
  }
  for (const bot of bots) bot.stop?.()
  const { winner, games } = recorder.match
  return { winner: winner ?? 'draw', games, replays: recorder.replays(), forfeits }
}
