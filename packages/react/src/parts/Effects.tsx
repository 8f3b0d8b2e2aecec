// Brief, decorative marks over the field. Each is a CSS animation that ends invisible, so none
// needs a timer and none delays input.
import type { GameEvent } from '@tetris/engine'
import { useEffect, useState, type ReactElement } from 'react'
import { featsOf } from '../labels/speech.js'
import { onEvents, type GameSource } from '../store/store.js'
import { useSettings } from '../context/settings.js'

/** Keys the effects, so that each is a new element and plays from its beginning. */
let serial = 0

/** Position and size are in cells, from the floor and the left wall. */
function mark(effect: string, x: number, y: number, width: number, height: number): ReactElement {
  const [left, bottom, w, h] = [x, y, width, height].map((n) => `${n}em`)
  return <div key={serial++} data-effect={effect} style={{ left, bottom, width: w, height: h }} />
}

function marksFor(events: readonly GameEvent[], columns: number): ReactElement[] {
  const lock = events.findLast((event) => event.type === 'lock')
  const clear = events.findLast((event) => event.type === 'clear')
  const drop = events.findLast((event) => event.type === 'drop')
  if (!lock) return []
  if (clear) return clear.rows.map((y) => mark('clear', 0, y, columns, 1))
  const marks = lock.cells.map(([x, y]) => mark('lock', x, y, 1, 1))
  if (drop?.kind === 'hard') {
    const left = lock.cells[0]![0]
    const top = Math.max(...lock.cells.map((cell) => cell[1]))
    marks.push(mark('drop', left, top, lock.cells[3]![0] - left + 1, Math.min(drop.rows, 8)))
  }
  return marks
}

function deservesCallout(event: GameEvent): boolean {
  if (event.type === 'lock') return event.spin !== 'none'
  return event.type === 'clear' && (event.kind === 'four' || event.combo > 0 || event.perfect)
}

export function Effects({ store }: { readonly store: GameSource }): ReactElement {
  const { labels } = useSettings()
  const [marks, setMarks] = useState<ReactElement>()
  const [callout, setCallout] = useState<ReactElement>()
  useEffect(
    () =>
      onEvents(store, (events, { rules }) => {
        const fresh = marksFor(events, rules.columns)
        if (fresh.length > 0)
          setMarks(
            <div key={serial++} className="ttr-marks">
              {fresh}
            </div>,
          )
        if (!events.some(deservesCallout)) return
        setCallout(
          <div key={serial++} data-effect="callout">
            {featsOf(events, labels).join('\n')}
          </div>,
        )
      }),
    [store, labels],
  )
  return (
    <div className="ttr-effects" aria-hidden>
      {marks}
      {callout}
    </div>
  )
}
