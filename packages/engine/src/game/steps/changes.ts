// What a site may change in a game that is under way. Each checks its argument in any status.
import { checkChoice, checkInteger, checkName, refuse } from '../../base/checks.js'
import { withCode } from '../../base/error.js'
import { isSameJson } from '../../base/hashes.js'
import { ADDED_LIMIT, POINTS_LIMIT } from '../../base/limits.js'
import { ceilingOf, fits, trimmed } from '../../field/board.js'
import { checkRules } from '../../field/check-rules.js'
import { shapeOf } from '../../field/shape.js'
import { canSpin, spinAt } from '../../field/turning.js'
import type { GivenRules } from '../../rules/defaults.js'
import { positioned, type Piece } from '../../rules/piece.js'
import { micros, type Rules } from '../../rules/rules.js'
import { hasInput, HELD, INPUTS, type Amendment, type Note } from '../actions.js'
import type { ChangeEvent } from '../events.js'
import { checkBoard } from '../options.js'
import { checkQueue, presetPieces } from '../preset.js'
import { isUnderWay, type Draft } from '../state.js'
import { fillPreviews } from './deal.js'
import { endGame } from './end.js'
import { noteArrival, shortenLockDelay } from './lock-delay.js'
import { levelForLines } from './scoring.js'

/** Says whether the change may go ahead, and if so announces it. */
function announce(game: Draft, what: ChangeEvent['what']): boolean {
  if (!isUnderWay(game)) return false
  game.events.push({ type: 'change', what })
  return true
}

/** A piece in the way is lifted until it fits. One that has spun keeps that while it stays in its slot. */
export function setBoard(game: Draft, given: readonly string[]): boolean {
  const { rules, active } = game
  const rows = withCode('invalid-action', () => checkBoard(given, rules, ceilingOf(rules), 'rows'))
  if (!announce(game, 'board')) return false
  game.board = trimmed(rows.reverse())
  if (!active) return true
  const shape = shapeOf(rules, active)
  let { x, y } = active
  while (!fits(rules, game.board, shape, x, y)) {
    if (y++ > ceilingOf(rules)) {
      endGame(game, 'topOut')
      return true
    }
    game.lowest++
    game.spin = 'none'
  }
  game.active = positioned(active, active.rotation, x, y)
  if (game.spin !== 'none') game.spin = spinAt(rules, game.board, shape, x, y, game.spin === 'full')
  noteArrival(game)
  return true
}

/** The stack, the pieces that have been dealt and the starting level must keep their meaning. */
export function checkRuleChange(before: Rules, after: Rules): void {
  const keep = (field: string, was: unknown, is: unknown): void => {
    if (String(is) === String(was)) return
    refuse('invalid-action', `rules.${field}`, `${String(was)} for the whole game`, is)
  }
  for (const key of ['columns', 'rows', 'hiddenRows', 'colors'] as const) {
    keep(key, before[key], after[key])
  }
  for (const [piece, pictures] of Object.entries(before.pieces)) {
    keep(`pieces.${piece}`, pictures, after.pieces[piece as Piece])
  }
  keep('levels.first', before.levels?.first ?? 1, after.levels?.first ?? 1)
}

export function setRules(game: Draft, given: GivenRules): boolean {
  const { rules: before, active } = game
  const rules = withCode('invalid-action', () => checkRules(given))
  checkRuleChange(before, rules)
  if (!announce(game, 'rules')) return false
  game.rules = rules
  game.level = levelForLines(game, game.lines)
  if (!isSameJson(rules.randomizer, before.randomizer)) game.drawMemory = ''
  game.added = [...game.queue.slice(rules.previews), ...game.added]
  game.queue = game.queue.slice(0, rules.previews)
  fillPreviews(game)
  for (const input of INPUTS) if (!hasInput(rules, input)) game.held &= ~HELD[input]
  if (rules.softDrop?.type !== before.softDrop?.type) game.held &= ~HELD.softDrop
  if (rules.pieceLimitMs !== before.pieceLimitMs) {
    game.pieceDueAt = game.time + micros(rules.pieceLimitMs ?? 0)
  }
  if (!active) return true
  if (!canSpin(rules, active.piece)) game.spin = 'none'
  // Above the piece, so that it starts a whole new lock delay.
  if (rules.locking.type !== before.locking.type) game.lowest = active.y + 1
  shortenLockDelay(game)
  noteArrival(game)
  return true
}

export function addScore(game: Draft, given: number): boolean {
  const points = checkInteger('invalid-action', 'points', given, -POINTS_LIMIT, POINTS_LIMIT)
  game.score = Math.max(0, game.score + points)
  return announce(game, 'score')
}

export function addPieces(game: Draft, given: string): boolean {
  const { rules, added } = game
  const queue = withCode('invalid-action', () => checkQueue(given, rules))
  // One past the limit is enough to refuse.
  const waiting = added.concat(presetPieces(rules, queue, 0, ADDED_LIMIT + 1))
  checkInteger('invalid-action', 'the number of added pieces', waiting.length, 0, ADDED_LIMIT)
  if (!announce(game, 'pieces')) return false
  game.added = waiting
  fillPreviews(game)
  return true
}

export function remember(game: Draft, note: Note): boolean {
  if (game.status === 'ready') return false
  game.notes = [...game.notes.filter(({ mechanic }) => mechanic !== note.mechanic), note]
  return true
}

/** The move that ends a game is answered like any other, but only its result can still change. */
export function amend(game: Draft, given: Amendment): boolean {
  // This adds them to the draft, though it declines to announce them.
  addScore(game, given.points)
  const won = checkChoice('invalid-action', 'won', given.won, [true, false])
  if (!game.ending) return false
  if (won !== game.ending.won) game.ending = { reason: 'ended', won }
  return true
}

export function trigger(game: Draft, name: string): boolean {
  checkName('invalid-action', 'name', name)
  if (game.status !== 'playing') return false
  game.events.push({ type: 'trigger', name })
  return true
}
