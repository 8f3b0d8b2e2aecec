import { decoder, type Page } from 'tetris-fumen'
import { checkText, invalidData } from '../formats/text.js'
import type { Cell, Piece } from '../rules/piece.js'
import { extractFumen } from './extract.js'
import { COLUMNS, type FumenPage } from './page.js'

function pageOf(page: Page): FumenPage {
  const cells = page.field.str({ garbage: false, separator: '' }).replaceAll('_', '.')
  const board = cells.match(new RegExp(`.{${COLUMNS}}`, 'g')) ?? []
  const shown = { board: [...board], ...(page.comment && { comment: page.comment }) }
  if (!page.operation) return shown
  const mino = page.mino()
  if (!mino.isValid()) throw new Error(`the piece of page ${page.index + 1} is outside the field`)
  const pieceCells = mino.positions().map(({ x, y }): Cell => [x, y])
  pieceCells.sort((a, b) => a[0] - b[0] || a[1] - b[1])
  return { ...shown, piece: { piece: mino.type as Piece, cells: pieceCells } }
}

/**
 * The pages of the first fumen in some text: bare or in a link, v115 or v110.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 * @example
 * const [page] = fromFumen('https://fumen.zui.jp/?v115@9gI8AeI8AeI8AeI8KeAgH')
 * createGame({ board: page.board })
 */
export function fromFumen(text: string): FumenPage[] {
  const fumen = extractFumen(checkText('fumen', text))
  try {
    return decoder.decode(fumen).map(pageOf)
  } catch (error) {
    return invalidData(`fumen is damaged: ${(error as Error).message.slice(0, 80)}`)
  }
}
