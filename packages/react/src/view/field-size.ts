import type { Rules } from '@tetris/engine'

type FieldSize = Record<'--_columns' | '--_rows' | '--_peek', number>

/** The variables that size a field. The stylesheet already has the modern field's. */
export function fieldSize({
  columns,
  rows,
  peekRows,
}: Pick<Rules, 'columns' | 'rows' | 'peekRows'>): FieldSize | undefined {
  if (columns === 10 && rows === 20 && peekRows === 2) return undefined
  return { '--_columns': columns, '--_rows': rows, '--_peek': peekRows }
}
