import { countGarbageRows, trimmed, withCells } from '../../field/board.js'
import { entryFor, micros } from '../../rules/rules.js'
import { cellsAt, shapeOf } from '../../field/shape.js'
import type { Draft, GameState } from '../state.js'
import { attackWith, raiseGarbage } from './garbage.js'
import { descend, dropDistance } from './movement.js'
import { scoreClear, scoreQuietLock } from './scoring.js'
import { endGame, spawnNext } from './spawn.js'

function isGoalCleared({ goal, lines, board }: GameState): boolean {
  if (goal.type === 'lines') return lines >= goal.lines
  return goal.type === 'dig' && countGarbageRows(board) === 0
}

/** Fixes the active piece where it is, scores it, and ends the game or moves on to the next. */
export function lock(game: Draft): void {
  const { rules } = game
  const active = game.active!
  const shape = shapeOf(rules, active)
  const cells = cellsAt(shape, active.x, active.y)
  const board = withCells(rules, game.board, cells, active)
  game.board = board
  game.active = null
  game.holdUsed = false
  game.pieces++
  game.events.push({ type: 'lock', piece: active.piece, cells, spin: game.spin })

  const fullRows: number[] = []
  for (let y = 0; y < board.length; y++) if (!board[y]!.includes('.')) fullRows.push(y)
  if (fullRows.length > 0) {
    game.board = trimmed(board.filter((_, y) => !fullRows.includes(y)))
    attackWith(game, scoreClear(game, fullRows))
    if (isGoalCleared(game)) return endGame(game, 'goal')
  } else {
    scoreQuietLock(game)
    if (game.pendingGarbage.length > 0 && !raiseGarbage(game)) return endGame(game, 'topOut')
  }

  if (rules.lockOut && active.y + shape.bottom >= rules.rows) return endGame(game, 'lockOut')
  if (rules.dangerRows !== null && game.board.length > rules.rows - rules.dangerRows) {
    return endGame(game, 'topOut')
  }
  if (!rules.entryDelay) return spawnNext(game)
  const { pivotRow, msByHeight, clearMs } = rules.entryDelay
  const delayMs = entryFor(msByHeight, Math.max(0, active.y - pivotRow))
  game.entryLeft = micros(delayMs) + (fullRows.length > 0 ? micros(clearMs) : 0)
}

/** Without gravity no fall step would ever lock a landed piece, so the drop does. */
export function hardDropLocks({ rules }: GameState): boolean {
  return rules.hardDrop === 'lock' || (rules.hardDrop === 'land' && !rules.gravity)
}

export function hardDrop(game: Draft): boolean {
  const rows = dropDistance(game)
  const locks = hardDropLocks(game)
  if (rows === 0 && !locks) return false
  if (rows > 0) descend(game, rows)
  game.score += rows * game.rules.scoring.hardDrop
  game.events.push({ type: 'drop', kind: 'hard', rows })
  if (locks) lock(game)
  return true
}
