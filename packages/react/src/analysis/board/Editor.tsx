import { useId, useState, type ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Icon } from '../../forms/Button.js'
import { english } from '../../labels/topics/analysis.js'
import type { Cells } from '../../view/picture.js'
import { Tool } from '../workspace/Tool.js'
import { Canvas } from './Canvas.js'
import { mirrored, withBoard } from './position.js'
import type { Session, Step } from './session.js'
import { BRUSHES, ERASER } from './strokes.js'

interface EditorProps {
  readonly session: Session
  readonly step: Step
  readonly marks: Cells | undefined
  readonly takesFocus: boolean
}

function Palette(props: { brush: string; onBrush: (brush: string) => void }): ReactElement {
  const labels = useLabels(english)
  const group = useId()
  const nameOf = (brush: string): string =>
    brush === ERASER ? labels.editErase : brush === 'X' ? labels.editGrey : brush
  return (
    <div className="ttr-editor-palette" role="radiogroup" aria-label={labels.editBrush}>
      {BRUSHES.map((brush) => (
        <label key={brush} className="ttr-button ttr-editor-brush" title={nameOf(brush)}>
          <input
            type="radio"
            name={group}
            aria-label={nameOf(brush)}
            checked={brush === props.brush}
            onChange={() => props.onBrush(brush)}
          />
          {brush === ERASER ? (
            <Icon path="m6 6 12 12M18 6 6 18" />
          ) : (
            <span className="ttr-blocks" aria-hidden>
              <span data-hue={brush} />
            </span>
          )}
        </label>
      ))}
    </div>
  )
}

/** The stage while a position is set up: the brushes, the field, and what changes all of it. */
export function Editor({ session, step, marks, takesFocus }: EditorProps): ReactElement {
  const labels = useLabels(english)
  const [brush, setBrush] = useState('X')
  const { position, game } = step
  const { board } = position
  const emptyRow = '.'.repeat(game.rules.columns)
  const rows = [
    ...Array<string>(Math.max(0, game.rules.rows - board.length)).fill(emptyRow),
    ...board,
  ]
  const setBoard = (painted: readonly string[]): void =>
    session.setUp(withBoard(position, painted, session.rules.columns))
  return (
    <div className="ttr-workspace-stage ttr-editor">
      <Palette brush={brush} onBrush={setBrush} />
      <Canvas {...{ rows, brush, marks, takesFocus }} onBrush={setBrush} onPaint={setBoard} />
      <div className="ttr-editor-palette">
        <Tool
          icon="mirror"
          label={labels.editMirror}
          onUse={() => session.setUp(mirrored(position))}
        />
        <Tool
          icon="clear"
          label={labels.editClear}
          onUse={/[^.]/.test(board.join('')) && (() => setBoard([emptyRow]))}
        />
      </div>
    </div>
  )
}
