import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import { PUZZLES, type Puzzle } from './puzzles.js'

interface PuzzleGridProps {
  readonly current: Puzzle
  readonly solved: readonly string[]
}

export function PuzzleGrid({ current, solved }: PuzzleGridProps): ReactElement {
  const { puzzles } = useText()
  const count = PUZZLES.filter(({ id }) => solved.includes(id)).length
  return (
    <fieldset>
      <legend className="legend">{puzzles.progress(count, PUZZLES.length)}</legend>
      <div className="puzzles">
        {PUZZLES.map(({ id }, index) => {
          const isSolved = solved.includes(id)
          return (
            <button
              key={id}
              className="button"
              aria-label={puzzles.name(index + 1) + (isSolved ? `: ${puzzles.solved}` : '')}
              aria-current={id === current.id}
              data-solved={isSolved ? '' : undefined}
              onClick={() => changeParams({ puzzle: id })}
            >
              {index + 1}
              {isSolved && <Icon name="done" />}
            </button>
          )
        })}
      </div>
    </fieldset>
  )
}
