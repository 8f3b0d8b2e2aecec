import type { ReactElement } from 'react'
import { cellAttributes } from './picture.js'

/** One CSS grid for each row of a picture. */
export function rowElements(rows: readonly string[]): ReactElement[] {
  return rows.map((row, y) => (
    <div key={y} className="ttr-row">
      {Array.from(row, (cell, x) => (
        <div key={x} {...cellAttributes(cell)} />
      ))}
    </div>
  ))
}
