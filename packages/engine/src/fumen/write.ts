import { encoder, Field, Mino, type EncodePage } from 'tetris-fumen'
import { checkKeys, refuse } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { fields, flag, optional } from '../base/field-checks.js'
import { fieldsOf } from '../base/records.js'
import { fromTopOfStack } from '../field/board.js'
import { includesCell } from '../field/cells.js'
import { requireSeven } from '../field/tetrominoes.js'
import { checkSize } from '../formats/text.js'
import { PIECES, type Tetromino } from '../rules/piece.js'
import { activeCells, activePiece, stackRows } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import { knownPieces } from '../search/known-pieces.js'
import { COLUMNS, DATA_LIMIT, PAGE_LIMIT, ROWS, type FumenPage } from './page.js'
import { writeQuiz } from './quiz.js'

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const
/** After escaping, in which a character beyond ASCII takes up to six. */
const COMMENT_LIMIT = 4095
/** Leaves a quiz's brackets room in the comment. */
const QUIZ_PIECES = 4000

function fieldOf(field: string, board: readonly string[]): Field {
  if (!Array.isArray(board)) refuse('invalid-option', field, 'a list of rows', board)
  const rows = Array.from(board, (row: unknown, index) =>
    typeof row === 'string' && /^[.IJLOSTZX]{10}$/.test(row)
      ? row
      : refuse('invalid-option', `${field}[${index}]`, `${COLUMNS} of .${PIECES}X`, row),
  )
  const stack = fromTopOfStack(rows)
  if (stack.length > ROWS) refuse('invalid-option', field, `at most ${ROWS} rows high`, stack)
  return Field.create(stack.join('').replaceAll('.', '_'))
}

/** A fumen locates a piece by its rotation and its centre, which is always one of its cells. */
function operationOf(field: string, shown: NonNullable<FumenPage['piece']>): Mino {
  const { piece, cells } = shown
  const isFourCells = Array.isArray(cells) && cells.length === 4 && cells.every(Array.isArray)
  for (const rotation of isFourCells && /^[IJLOSTZ]$/.test(piece) ? ROTATIONS : []) {
    for (const [x, y] of shown.cells) {
      const mino = new Mino(piece as Tetromino, rotation, x, y)
      const isShown = (at: { x: number; y: number }): boolean => includesCell(cells, [at.x, at.y])
      const isOnGrid = Number.isInteger(x) && Number.isInteger(y)
      if (isOnGrid && mino.isValid() && mino.positions().every(isShown)) return mino
    }
  }
  const accepts = `a letter and the four cells of its shape, within ${COLUMNS} by ${ROWS}`
  return refuse('invalid-option', field, accepts, shown)
}

function encodable(page: FumenPage, index: number): EncodePage {
  const field = `pages[${index}]`
  checkKeys('invalid-option', field, page, ['board', 'comment', 'piece'])
  const { board, comment = '', piece } = page
  if (typeof comment !== 'string') refuse('invalid-option', `${field}.comment`, 'a string', comment)
  checkSize(`${field}.comment`, escape(comment).length, COMMENT_LIMIT, 'characters once escaped')
  return {
    field: fieldOf(`${field}.board`, board),
    comment,
    operation: piece && operationOf(`${field}.piece`, piece),
    flags: { lock: true },
  }
}

type Position = FumenPage | readonly FumenPage[] | readonly string[] | GameState

function quizOf(state: GameState): string {
  const pieces = [state.active, ...knownPieces(state, QUIZ_PIECES)]
  const queue = pieces.map((dealt) => dealt?.piece ?? '').join('')
  return writeQuiz({ hold: state.holding?.piece ?? '', queue, tail: '' })
}

function pagesOf(position: Position, withQuiz: boolean): readonly FumenPage[] {
  if (Array.isArray(position)) {
    return typeof position[0] === 'object' ? position : [{ board: position }]
  }
  if (position && !('rules' in Object(position)) && 'board' in Object(position))
    return [position as FumenPage]
  const state = checkGame('position', position, 'a page, pages, rows or a game')
  requireSeven(state.rules, 'A fumen')
  if (state.rules.columns !== COLUMNS) {
    refuse('invalid-option', 'rules.columns', `${COLUMNS} for a fumen`, state.rules.columns)
  }
  const active = activePiece(state)
  const piece = active ? { piece: active.piece, cells: activeCells(state) } : undefined
  return [{ board: stackRows(state), piece, comment: withQuiz ? quizOf(state) : '' }]
}

/**
 * A `v115@` fumen of a page or several, of one board's rows, or of a game's stack and piece in play.
 * With `quiz`, a game's hold and known queue go in the comment, where `positionOf` finds them.
 *
 * @throws `TetrisError` with code `invalid-option` for what a fumen's field of 10 by 23 cannot
 * hold, or `too-large`.
 */
export function toFumen(position: Position): string
export function toFumen(game: GameState, options: { readonly quiz?: boolean }): string
export function toFumen(position: Position, options?: { readonly quiz?: boolean }): string {
  fields({ quiz: optional(flag) })('options', fieldsOf(options))
  const pages = pagesOf(position, options?.quiz === true)
  checkSize('fumen', pages.length, PAGE_LIMIT, 'pages')
  const encodables = Array.from(pages, encodable)
  let fumen: string
  try {
    fumen = encoder.encode(encodables)
  } catch {
    // All else has been checked.
    throw new TetrisError('invalid-option', 'a comment that starts #Q= must be a quiz: #Q=[](T)IO')
  }
  checkSize('fumen', fumen.length, DATA_LIMIT, 'characters')
  return fumen
}
