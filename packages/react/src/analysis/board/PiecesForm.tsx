import { parseQueue, TetrisError, type Piece } from '@tetris/engine'
import { useId, useState, type ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Refusal } from '../../forms/Refusal.js'
import { english } from '../../labels/topics/analysis.js'
import type { Position } from './position.js'
import type { Session } from './session.js'

/** What is in the queue's field while it differs from the queue, and the position that it is for. */
interface Typed {
  readonly text: string
  readonly position: Position
  readonly cause?: string
}

/** The hold and the queue. Each letter counts as it is typed. */
export function PiecesForm(props: { session: Session; position: Position }): ReactElement {
  const { session, position } = props
  const labels = useLabels(english)
  const run = useId()
  const [latest, setTyped] = useState<Typed>()
  const typed = latest?.position === position ? latest : undefined

  function type(text: string): void {
    try {
      const changed = { ...position, ...parseQueue(text) }
      session.setUp(changed, run)
      setTyped({ text, position: changed })
    } catch (error) {
      if (!(error instanceof TetrisError)) throw error
      setTyped({ text, position, cause: error.message })
    }
  }

  return (
    <div className="ttr-editor-pieces">
      {session.rules.hold && (
        <label className="ttr-workspace-field">
          <span className="ttr-label">{labels.hold}</span>
          <select
            className="ttr-workspace-input ttr-select"
            value={position.hold ?? ''}
            onChange={({ target }) =>
              session.setUp({ ...position, hold: (target.value as Piece | '') || undefined })
            }
          >
            <option value="" aria-label={labels.empty}>
              –
            </option>
            {Array.from('IJLOSTZ', (piece) => (
              <option key={piece}>{piece}</option>
            ))}
          </select>
        </label>
      )}
      <label className="ttr-workspace-field">
        <span className="ttr-label">{labels.editQueue}</span>
        <input
          className="ttr-workspace-input"
          value={typed?.text ?? position.queue}
          placeholder={labels.editQueueHelp}
          aria-invalid={typed?.cause !== undefined}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="characters"
          onChange={({ target }) => type(target.value)}
        />
      </label>
      {typed?.cause && <Refusal what={labels.editBadQueue} cause={typed.cause} />}
    </div>
  )
}
