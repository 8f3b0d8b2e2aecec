// TETR.IO writes a map on one line: 40 rows of 10 cells from the top, then `?queue?hold`.
import { fromTopOfStack } from '../field/board.js'
import { invalidData } from './text.js'

const [ROWS, COLUMNS] = [40, 10]

export interface TetrioMap {
  /** From the highest row that has a block. */
  readonly rows: string[]
  readonly queue: string
  readonly hold: string
}

/** The map that the text is, if it is one. Wrapped, only its `?` tells it from rows. */
export function readTetrioMap(text: string): TetrioMap | undefined {
  const bare = text.includes('?') ? text.replace(/[\s`"]/g, '') : text.replace(/[`"]/g, '').trim()
  const [cells = '', queue = '', hold = '', ...more] = bare.split('?', 4)
  if (!/^[\w#@]{100}\S*$/.test(cells) || !cells.includes('_'.repeat(2 * COLUMNS))) return undefined
  if (cells.length !== ROWS * COLUMNS || more.length > 0 || hold.length > 1) {
    const found = `${cells.length} cells and ${JSON.stringify(bare.slice(cells.length).slice(0, 40))}`
    invalidData(`a TETR.IO map is ${ROWS * COLUMNS} cells, then ?queue?hold, not ${found}`)
  }
  const foreign = /[^_#@ijlostz]/i.exec(cells)
  if (foreign) invalidData(`map cell ${foreign.index + 1}: "${foreign[0]}" is no cell`)
  const board = cells.toUpperCase().replaceAll('_', '.').replace(/[#@]/g, 'X')
  return { rows: fromTopOfStack(board.match(/.{10}/g)!), queue, hold }
}
