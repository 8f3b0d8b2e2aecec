// Puts a game into words, for call-outs and screen readers.
import { activeCells, activePiece, heldPiece, nextPieces, stackRows } from '@tetris/engine'
import type { GameEvent, GameState, Goal } from '@tetris/engine'
import { results } from './figures.js'
import { fill, type GameLabels } from './labels.js'

/** The name of the spin that a piece locked with, such as "Mini T-spin"; empty for none. */
export function spinName(event: GameEvent | undefined, labels: GameLabels): string {
  if (event?.type !== 'lock' || event.spin === 'none') return ''
  const { piece, spin } = event
  if (piece === 'T') return labels[`${spin}Spin`]
  return fill(labels[`${spin}PieceSpin`], { piece })
}

const KINDS = ['single', 'double', 'triple', 'four'] as const

/** The name of a clear of so many rows, such as "Double" or "5 lines". */
export function clearName(lines: number, labels: GameLabels): string {
  const kind = KINDS[lines - 1]
  return kind ? labels[kind] : fill(labels.manyLines, { lines })
}

/** The names of what a lock achieved, such as "T-spin", "Double", "Combo 2". */
function featsOf(event: GameEvent, labels: GameLabels): string[] {
  if (event.type !== 'clear') return [spinName(event, labels)]
  return [
    clearName(event.rows.length, labels),
    event.backToBack ? labels.backToBack : '',
    event.combo > 0 ? `${labels.combo} ${event.combo}` : '',
    event.perfect ? labels.perfectClear : '',
  ]
}

/** What a `clear` goal asks for, such as "T-spin Double". */
export function clearWords(
  { lines, spin = 'none', perfect }: Extract<Goal, { type: 'clear' }>,
  labels: GameLabels,
): string {
  const words = [
    spin !== 'none' && labels[`${spin}Spin`],
    lines && clearName(lines, labels),
    perfect && labels.perfectClear,
  ]
  return words.filter(Boolean).join(' ') || `${labels.lines} 1+`
}

export function endTitle({ ending, goal }: GameState, labels: GameLabels): string {
  if (ending?.won) return goal.type === 'clear' ? labels.solved : labels.won
  return ending?.reason === 'outOfPieces' ? labels.outOfPieces : labels.gameOver
}

/** What sums up a game, such as "Score 1,200". */
export function sayResults(game: GameState, labels: GameLabels): string[] {
  return results(game, labels.locale).map(([figure, text]) => `${labels[figure]} ${text}`)
}

/** One short message for all that an action caused. Moves, turns and drops say nothing. */
export function announcement(game: GameState, labels: GameLabels): string {
  const parts = game.events.flatMap((event) => featsOf(event, labels)).filter(Boolean)
  for (const event of game.events) {
    if (event.type === 'levelUp') parts.push(`${labels.level} ${event.level}`)
    else if (event.type === 'garbage') parts.push(`${labels.incoming} ${event.rows}`)
    else if (event.type === 'spawn') parts.push(event.piece)
    else if (event.type === 'pause') parts.push(labels.paused)
    else if (event.type === 'gameOver') {
      parts.push(endTitle(game, labels), ...sayResults(game, labels))
    }
  }
  return parts.join('. ')
}

/** The whole position. Columns count from 1 at the left, and rows from 1 at the floor. */
export function description(game: GameState, labels: GameLabels): string {
  const parts: string[] = []
  const active = activePiece(game)
  if (active) {
    const cells = activeCells(game)
    const row = Math.min(...cells.map((cell) => cell[1])) + 1
    const [left, right] = [cells[0]![0] + 1, cells.at(-1)![0] + 1]
    parts.push(fill(labels.position, { piece: active.piece, left, right, row }))
  }
  const floorFirst = stackRows(game).reverse()
  const heights = Array.from(
    { length: game.rules.columns },
    (_, x) => floorFirst.findLastIndex((row) => row[x] !== '.') + 1,
  )
  if (!game.rules.invisible || game.ending) parts.push(`${labels.heights}: ${heights.join(', ')}`)
  if (game.goal.type === 'clear')
    parts.push(`${labels.remaining}: ${clearWords(game.goal, labels)}`)
  if (game.rules.previews > 0) parts.push(`${labels.next}: ${nextPieces(game).join(', ')}`)
  if (game.rules.hold) parts.push(`${labels.hold}: ${heldPiece(game)?.piece ?? labels.empty}`)
  return [...parts, ...sayResults(game, labels)].join('. ')
}
