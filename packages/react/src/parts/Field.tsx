// React draws the cells once, and from then on the store's changes are written straight to their
// attributes. A move so costs no render, which is most of what a key press would otherwise cost.
import type { Rules } from '@tetris/engine'
import { useCallback, useEffect, useMemo, useRef, type ReactElement } from 'react'
import type { GameSource } from '../store/source.js'
import { watchOf } from '../store/watch.js'
import { cellAttributes, gamePicture, markCells, type Cells } from '../view/picture.js'
import { changeLook } from '../view/piece-look.js'
import { rowElements } from '../view/Rows.js'
import { useSame } from '../context/use-same.js'
import { useSettings } from '../context/settings.js'
import { loadEffects } from './load-effects.js'

function paintCell(cell: HTMLElement, packed: string, oldPacked: string | undefined): void {
  const attributes = cellAttributes(packed)
  const old = oldPacked ? cellAttributes(oldPacked) : undefined
  changeLook(cell, old?.['data-cell'] ?? cell.dataset.cell, attributes['data-cell'])
  for (const name in attributes) {
    const value = attributes[name]
    if (old && old[name] === value) continue
    if (value) cell.setAttribute(name, value)
    else cell.removeAttribute(name)
  }
}

/** Keeps a field's cells true to the store, until the returned function is called. */
function follow(field: Element, store: GameSource, rules: Rules, marks: Cells): () => void {
  const cells = Array.from(field.querySelectorAll<HTMLElement>('[data-cell]'))
  let shown: string[] = []

  function repaint(): void {
    const { game } = store.getState()
    // Other rules may mean another size, for which React is about to draw new cells.
    if (game.rules !== rules) return
    const picture = gamePicture(game)
    markCells(picture, marks)
    picture.forEach((row, y) => {
      const before = shown[y]
      for (let x = 0; row !== before && x < row.length; x++) {
        if (row[x] !== before?.[x]) paintCell(cells[y * row.length + x]!, row[x]!, before?.[x])
      }
    })
    shown = picture
  }

  repaint()
  return watchOf(store).onField(repaint)
}

interface FieldProps {
  readonly store: GameSource
  readonly rules: Rules
  readonly marks: Cells
}

export function Field({ store, rules, marks }: FieldProps): ReactElement {
  const { labels } = useSettings()
  const { peekRows } = rules
  const rows = useMemo(() => {
    // The initial game is the one that a server drew.
    const { game } = store.getInitialState()
    return rowElements(gamePicture(game.rules === rules ? game : store.getState().game))
  }, [store, rules])
  const sameMarks = useSame(marks)
  const stop = useRef<() => void>(undefined)
  // A ref rather than an effect, so that the first paint is already current.
  const attach = useCallback(
    (field: Element | null) => {
      stop.current?.()
      if (field) stop.current = follow(field, store, rules, sameMarks)
    },
    [store, rules, sameMarks],
  )
  const effects = useRef<HTMLDivElement>(null)
  useEffect(() => loadEffects(effects.current!, store), [store])
  return (
    <div ref={attach} className="ttr-field" role="img" aria-label={labels.board}>
      <div className="ttr-shaft">
        {rows.slice(0, peekRows)}
        <div className="ttr-well">
          {rows.slice(peekRows)}
          <div ref={effects} className="ttr-effects" aria-hidden />
        </div>
      </div>
    </div>
  )
}
