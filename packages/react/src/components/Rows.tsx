import { memo, type ReactElement } from 'react'
import { unpackCell } from './picture.js'

// A cell's element depends only on its column and character. Handing React the same object again
// lets it skip the cell without looking at its props.
const cellElements = new Map<number, ReactElement>()

function cellElement(x: number, code: number): ReactElement {
  const key = (x << 16) | code
  let element = cellElements.get(key)
  if (!element) {
    const { cell, state, color } = unpackCell(code)
    element = <div key={x} data-cell={cell} data-state={state} data-color={color} />
    cellElements.set(key, element)
  }
  return element
}

const Row = /* @__PURE__ */ memo(function Row({ cells }: { readonly cells: string }) {
  const children: ReactElement[] = []
  for (let x = 0; x < cells.length; x++) children.push(cellElement(x, cells.charCodeAt(x)))
  return <div className="tetris-row">{children}</div>
})

/** One CSS grid for each row of a picture. */
export function rowElements(rows: readonly string[]): ReactElement[] {
  return rows.map((cells, index) => <Row key={index} cells={cells} />)
}
