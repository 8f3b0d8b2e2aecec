import { checkKeys, refuse } from '../base/checks.js'
import { createGame } from '../game/create.js'
import { TetrisError } from '../base/error.js'
import { canonicalJson } from '../formats/text.js'
import type { Ending, Goal } from '../rules/goal.js'
import type { Handling } from '../rules/handling.js'
import type { Rules } from '../rules/rules.js'
import { gameStats, type GameStats } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { decodeReplay, serializeReplay } from './format.js'
import type { Replay } from './recorder.js'
import { InputAfterEnd, runReplay } from './run.js'
import { changedFields } from './start.js'

/** The game that a server asked for. */
export interface ExpectedGame {
  readonly rules: Rules
  /** Endless by default. */
  readonly goal?: Goal
  /** The starting level. Without it, any that the rules allow. */
  readonly level?: number
  /** Without it, any seed, so that a player may practise one. */
  readonly seed?: number
  /** The settings given here must hold for the whole game; the rest are the player's choice. */
  readonly handling?: Partial<Handling>
}

/** What a replay really came to. */
export interface VerifiedResult extends GameStats, Ending {
  readonly seed: number
  readonly startLevel: number
  /** As it was at the start. */
  readonly handling: Handling
}

type Reason =
  | 'invalid-data'
  | 'newer-version'
  | 'too-large'
  | 'wrong-rules'
  | 'wrong-goal'
  | 'wrong-level'
  | 'wrong-seed'
  | 'wrong-handling'
  | 'preset-start'
  | 'mid-game-start'
  | 'illegal-action'
  | 'unfinished'

/** The true result of a replay, or why it does not count. */
export type Verdict =
  | { readonly ok: true; readonly result: VerifiedResult }
  | { readonly ok: false; readonly reason: Reason; readonly message: string }

function refusal(reason: Reason, message: string): Verdict {
  return { ok: false, reason, message }
}

function mismatch(
  name: 'goal' | 'level' | 'seed',
  wanted: unknown,
  found: unknown,
): Verdict | null {
  const [must, is] = [canonicalJson(wanted), canonicalJson(found)]
  if (wanted === undefined || must === is) return null
  return refusal(`wrong-${name}`, `${name} must be ${must}, but is ${is}`)
}

function refuseHandling(wanted: Partial<Handling> = {}, found: Handling): Verdict | null {
  for (const [key, value] of Object.entries<number | string | boolean | undefined>(wanted)) {
    const is = found[key as keyof Handling]
    if (value === undefined || value === is) continue
    return refusal('wrong-handling', `handling.${key} must be ${value}, but is ${is}`)
  }
  return null
}

function refuseStart(start: GameState, expected: ExpectedGame): Verdict | null {
  const { board, queue, level } = start.setup
  if (start.status !== 'ready') return refusal('mid-game-start', 'replay starts in mid-game')
  const changed = Object.keys(changedFields(expected.rules, start.rules))
  if (changed.length > 0) return refusal('wrong-rules', `rules differ in ${changed.join(', ')}`)
  if (board.length > 0 || queue) {
    return refusal('preset-start', `replay starts from a preset ${queue ? 'queue' : 'board'}`)
  }
  return (
    mismatch('goal', expected.goal ?? { type: 'endless' }, start.goal) ??
    mismatch('level', expected.level, level) ??
    mismatch('seed', expected.seed, start.seed) ??
    refuseHandling(expected.handling, start.handling)
  )
}

function refuseActions({ inputs }: Replay): Verdict | null {
  const index = inputs.findIndex(
    ({ action }) => action.type === 'place' || action.type === 'receiveGarbage',
  )
  if (index < 0) return null
  const { type } = inputs[index]!.action
  return refusal('illegal-action', `replay.inputs[${index}] is ${type}, which no player can make`)
}

function judge(replay: Replay, expected: ExpectedGame): Verdict {
  const { start } = replay
  // Before any play, so that no time is spent under rules of a stranger's choosing.
  let refused = refuseStart(start, expected) ?? refuseActions(replay)
  if (refused) return refused
  let { handling } = start
  const end = runReplay(replay, (game) => {
    if (game.handling !== handling) refused ??= refuseHandling(expected.handling, game.handling)
    handling = game.handling
  })
  if (refused) return refused
  const { ending, seed, setup } = end
  if (!ending) return refusal('unfinished', 'replay stops before the game is over')
  const stats = gameStats(end)
  const result = {
    ...stats,
    ...ending,
    // A game played in no time at all must fail a server's limit on pace, not show a pace of 0.
    piecesPerSecond: (stats.pieces * 1000) / Math.max(1, stats.timeMs),
    seed,
    startLevel: setup.level,
    handling: start.handling,
  }
  return { ok: true, result }
}

/** An object goes through its text, so that nothing but its options and inputs is believed. */
function textOf(replay: string | Replay): string {
  if (typeof replay === 'string') return replay
  try {
    return serializeReplay(replay)
  } catch (error) {
    if (error instanceof TetrisError) throw error
    return refuse('invalid-data', 'replay', 'what a recorder or parseReplay returns', replay)
  }
}

/**
 * Plays a replay again and returns what it really scored, or why it does not count. That proves
 * that the inputs give this result under these rules, but not that a person made them. A lost game
 * is a result too: where the goal matters, check `result.won`.
 *
 * @throws `TetrisError` for a bad `expected`, and never for a bad replay.
 */
export function verifyReplay(replay: string | Replay, expected: ExpectedGame): Verdict {
  checkKeys('invalid-option', 'expected', expected, ['rules', 'goal', 'level', 'seed', 'handling'])
  if (!expected.rules) refuse('invalid-option', 'expected.rules', 'a rule set', expected.rules)
  // Throws if no game could meet these expectations.
  createGame(expected)
  try {
    return judge(decodeReplay(textOf(replay)), expected)
  } catch (error) {
    if (!(error instanceof TetrisError)) throw error
    const { code, message } = error
    if (error instanceof InputAfterEnd) return refusal('illegal-action', message)
    const reason = code === 'newer-version' || code === 'too-large' ? code : 'invalid-data'
    return refusal(reason, message)
  }
}
