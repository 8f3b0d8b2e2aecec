import { useState, type ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import { EXAMPLES, paramsOf, readPosition, type Position } from './position.js'

const EXAMPLE_NAMES = ['spin', 'four', 'empty'] as const

export function PositionForm({ position }: { readonly position: Position }): ReactElement {
  const { practice } = useText()
  const [board, setBoard] = useState(position.board.join('\n'))
  const [queue, setQueue] = useState(position.queue)
  const [error, setError] = useState<unknown>()
  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          try {
            changeParams(paramsOf(readPosition(board, queue)))
          } catch (refusal) {
            setError(refusal)
          }
        }}
      >
        <label className="field">
          {practice.board}
          <textarea
            rows={6}
            value={board}
            spellCheck={false}
            autoCapitalize="off"
            onChange={(event) => setBoard(event.target.value)}
          />
          <small>{practice.boardHelp}</small>
        </label>
        <label className="field">
          {practice.queue}
          <input
            value={queue}
            placeholder="IJLOSTZ"
            spellCheck={false}
            autoCapitalize="characters"
            onChange={(event) => setQueue(event.target.value)}
          />
        </label>
        {error !== undefined && <Notice cause={error}>{practice.unreadable}</Notice>}
        <button className="button primary">{practice.load}</button>
      </form>
      <fieldset>
        <legend>{practice.examples}</legend>
        <div className="tiles" data-columns={3}>
          {EXAMPLE_NAMES.map((name) => (
            <button
              key={name}
              className="tile"
              onClick={() => changeParams(paramsOf(EXAMPLES[name]))}
            >
              {practice[name]}
            </button>
          ))}
        </div>
      </fieldset>
    </>
  )
}
