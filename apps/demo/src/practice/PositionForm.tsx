import { useState, type ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import {
  EXAMPLES,
  holdsFumen,
  paramsOf,
  queueText,
  readPosition,
  type Position,
} from './position.js'

export const POSITION_FORM = 'position'

const EXAMPLE_NAMES = ['spin', 'four', 'empty'] as const

export function PositionForm({ position }: { readonly position: Position }): ReactElement {
  const { practice } = useText()
  const [board, setBoard] = useState(position.board.join('\n'))
  const [queue, setQueue] = useState(queueText(position))
  const [error, setError] = useState<unknown>()
  return (
    <>
      <form
        id={POSITION_FORM}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          const isUnchanged = board === position.board.join('\n') && queue === queueText(position)
          // "Done" on an untouched form only goes back to the game.
          if (isUnchanged && event.nativeEvent.submitter?.matches('.done')) {
            return event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
          }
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
            onChange={({ target }) => {
              // A fumen brings its own pieces, which the last position's must not follow.
              if (holdsFumen(target.value) && queue === queueText(position)) setQueue('')
              setBoard(target.value)
            }}
          />
          <small>{practice.boardHelp}</small>
        </label>
        <label className="field">
          {practice.queue}
          <input
            value={queue}
            placeholder="[T](I)OSZ"
            spellCheck={false}
            autoCapitalize="characters"
            onChange={(event) => setQueue(event.target.value)}
          />
        </label>
        {error !== undefined && <Notice cause={error}>{practice.unreadable}</Notice>}
        <button className="button primary load">{practice.load}</button>
      </form>
      <fieldset>
        <legend className="legend">{practice.examples}</legend>
        <div className="chips">
          {EXAMPLE_NAMES.map((name) => (
            <button
              key={name}
              className="choice"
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
