// What is true of every game that play can reach, and that `reduce` takes for granted.
// Messages use the save's names for fields, since that is what their reader has in hand.
import { hasInput, HELD, INPUTS } from '../game/actions.js'
import { ceilingOf, fits, rowMask } from '../field/board.js'
import { goalUnit, kindOf } from '../game/goals/goals.js'
import type { GoalUnit } from '../game/goals/kind.js'
import { repeatHeldKeys } from '../game/steps/input.js'
import { isResting } from '../game/steps/lock-delay.js'
import { canDeal } from '../game/steps/deal.js'
import { levelDelays } from '../game/steps/speeds.js'
import type { DealtPiece } from '../rules/piece.js'
import { micros, type Rules } from '../rules/rules.js'
import { shapeOf } from '../field/shape.js'
import { draftOf, isUnderWay, type GameState } from '../game/state.js'
import { canSpin } from '../field/turning.js'
import { hasForeignBeat, hasForeignWait, type SavedGame } from './save-fields.js'
import { invalidData } from './text.js'

const GOAL_FIELDS: Readonly<Record<GoalUnit, string>> = {
  lines: 'tally.lines',
  garbage: 'stack.rows',
  points: 'tally.score',
  pieces: 'tally.pieces',
  ms: 'micros.played',
}

function demand(isSo: boolean, field: string, must: string): void {
  if (!isSo) invalidData(`save.${field} must ${must}`)
}

function hasPieces(rules: Rules, letters: string): boolean {
  return letters.split('').every((letter) => letter in rules.pieces)
}

export function checkStack({ rows, colors }: SavedGame['stack'], rules: Rules): void {
  const { columns } = rules
  demand(rows.length <= ceilingOf(rules), 'stack.rows', `have at most ${ceilingOf(rules)} rows`)
  demand(
    colors ? rules.colors > 0 && colors.length === rows.length : rules.colors === 0,
    'stack.colors',
    rules.colors ? 'have a row for each of stack.rows' : 'be null in rules without colours',
  )
  rows.forEach((row, index) => {
    demand(row.length === columns, `stack.rows[${index}]`, `have ${columns} cells`)
    demand(
      hasPieces(rules, row.replace(/[.X]/g, '')),
      `stack.rows[${index}]`,
      'have only pieces of the rules',
    )
    const digits = colors?.[index]
    if (digits === undefined) return
    const isColored = (digit: string, x: number): boolean =>
      Number(digit) <= ('.X'.includes(row[x]!) ? 0 : rules.colors)
    demand(
      digits.length === columns && digits.split('').every(isColored),
      `stack.colors[${index}]`,
      `give each piece's cell a colour from 0 to ${rules.colors}, and other cells 0`,
    )
  })
}

function checkDealt(rules: Rules, field: string, dealt: DealtPiece | null): void {
  if (!dealt) return
  demand(hasPieces(rules, dealt.piece), `${field}.piece`, 'be a piece of the rules')
  const pictures = rules.pieces[dealt.piece]!.length
  demand(dealt.rotation < pictures, `${field}.rotation`, `be less than ${pictures}`)
  const { colors } = rules
  const isColor = colors ? dealt.color >= 1 && dealt.color <= colors : dealt.color === 0
  demand(isColor, `${field}.color`, colors ? `be from 1 to ${colors}` : 'be 0')
}

function piecesRemembered({ randomizer, pieces }: Rules): number {
  if (randomizer.type === 'history') return randomizer.history.length
  if (randomizer.type === 'bag') return Object.keys(pieces).length - 1
  return randomizer.type === 'reroll' ? 1 : 0
}

function checkPieces(game: GameState): void {
  const { rules, active, queue, holding, board } = game
  checkDealt(rules, 'active', active)
  checkDealt(rules, 'hold.piece', holding)
  queue.forEach((dealt, index) => checkDealt(rules, `next[${index}]`, dealt))
  const isShort = queue.length < rules.previews && !canDeal(game)
  demand(isShort || queue.length === rules.previews, 'next', `have ${rules.previews} pieces`)
  game.added.forEach((dealt, index) => checkDealt(rules, `dealer.added[${index}]`, dealt))
  demand(!game.holdUsed || holding !== null, 'hold.used', 'be false while nothing is held')
  const { presetDealt, setup } = game
  const isAtPiece =
    presetDealt <= setup.queue.length && !/^[:\d]/.test(setup.queue.slice(presetDealt))
  demand(isAtPiece, 'dealer.presetDealt', 'be within the queue')
  const remembered = piecesRemembered(rules)
  demand(game.drawMemory.length <= remembered, 'dealer.memory', `have at most ${remembered} pieces`)
  demand(hasPieces(rules, game.drawMemory), 'dealer.memory', 'have only pieces of the rules')
  if (!active) return
  demand(
    fits(rules, board, shapeOf(rules, active), active.x, active.y),
    'active',
    'lie inside the field and clear of the stack',
  )
  demand(game.spin === 'none' || canSpin(rules, active.piece), 'spin', 'be none for this piece')
}

function checkProgress(game: GameState): void {
  const { status, goal, clears, board } = game
  const isOver = status === 'over'
  demand(isOver === (game.ending !== null), 'ending', 'be given if, and only if, the game is over')
  demand(isUnderWay(game) || !game.active, 'active', `be null in a game that is ${status}`)
  const isUntouched = game.time + game.pieces + game.lines === 0 && game.score === game.setup.score
  demand(status !== 'ready' || isUntouched, 'status', 'not be ready once play has begun')
  // Garbage that ends a game is cut off at the ceiling, wherever that falls.
  const isTrimmed = isOver || board.length === 0 || rowMask(board.at(-1)!) !== 0
  demand(isTrimmed, 'stack.rows', 'not start with an empty row')
  const clearCount = clears.reduce((sum, count) => sum + count)
  const clearedLines = clears.reduce((sum, count, index) => sum + count * (index + 1), 0)
  demand(clearCount <= game.pieces, 'tally.clears', 'not outnumber the pieces')
  demand(clearedLines <= game.lines, 'tally.lines', 'cover every clear')
  const longestStreak = clearCount + game.setup.combo
  demand(game.clearStreak <= longestStreak, 'tally.clearStreak', 'not outnumber the clears')
  demand(game.level >= game.setup.level, 'level', 'be the starting level or more')
  const unit = goalUnit(goal)
  const left = kindOf(goal).remaining?.(game, goal) ?? 1
  // A game may overshoot any goal but a time.
  const hasOvershot = isOver && (unit !== 'ms' || left === 0)
  // A score that is carried into a game may win it as it starts.
  const isPossible = left > 0 || hasOvershot || (status === 'ready' && unit === 'points')
  if (unit) demand(isPossible, GOAL_FIELDS[unit], 'be short of the goal')
}

function checkKeysHeld(game: GameState): void {
  const { held, direction } = game
  demand(game.status === 'playing' || held === 0, 'keys.held', 'be empty unless playing')
  for (const input of INPUTS) {
    const isHeld = (held & HELD[input]) !== 0
    demand(!isHeld || hasInput(game.rules, input), 'keys.held', `not have ${input} in these rules`)
  }
  const [left, right] = [(held & HELD.moveLeft) !== 0, (held & HELD.moveRight) !== 0]
  const isHeld = direction === 0 ? !left && !right : direction < 0 ? left : right
  demand(isHeld, 'keys.repeating', 'be a held direction, or null if there is none')
  const probe = draftOf(game)
  repeatHeldKeys(probe)
  demand(probe.events.length === 0, 'keys.held', 'not have a repeat that is overdue')
}

/** No deadline may be in the past, now or when the piece next lands. */
function checkTimers(game: GameState): void {
  const { locking } = game.rules
  // Where the save names rules of its own, a timer may have been set under earlier ones.
  if (game.rules === game.setup.rules) {
    demand(!hasForeignBeat(game), 'micros.untilShift', 'be 0 or more in these rules')
    demand(!hasForeignWait(game), 'active', 'be a piece in rules without an entry delay')
  }
  if (!isUnderWay(game)) return
  if (!game.active) {
    return demand(game.entryLeft > 0, 'micros.untilEntry', 'be 1 or more between pieces')
  }
  demand(game.entryLeft === 0, 'micros.untilEntry', 'be 0 while a piece is in play')
  const isLimitAhead = !game.rules.pieceLimitMs || game.pieceDueAt > game.time
  demand(isLimitAhead, 'micros.pieceDueAt', 'be after the time played')
  if (locking.type !== 'delay') return
  demand(game.resets <= locking.resets, 'lock.resets', `be at most ${locking.resets}`)
  // A piece with no restarts left may slide off a ledge just as its delay runs out.
  const least = game.resets === locking.resets && !isResting(game) ? 0 : 1
  const most = micros(levelDelays(game)?.lockMs ?? locking.ms)
  const isDue = game.lockLeft >= least && game.lockLeft <= most
  demand(isDue, 'micros.untilLock', `be from ${least} to ${most}`)
}

function checkGarbage({ pendingGarbage, cheese, goal, rules }: GameState): void {
  const isInField = ({ gap }: { gap: number | null }): boolean => (gap ?? 0) < rules.columns
  demand(pendingGarbage.every(isInField), 'garbage.pending', 'have their gaps inside the field')
  const isRight = kindOf(goal).laterGarbage ? cheese && isInField(cheese) : !cheese
  demand(
    Boolean(isRight),
    'garbage.cheese',
    'be given, with its gap inside the field, for that goal alone',
  )
}

/** In this order, since the later checks move the piece. */
export function checkPossible(game: GameState): void {
  checkPieces(game)
  checkProgress(game)
  checkGarbage(game)
  checkTimers(game)
  checkKeysHeld(game)
}
