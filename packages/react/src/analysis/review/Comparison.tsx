import { activePiece, heldPiece, incomingGarbage, previewPieces } from '@tetris/engine'
import type { DealtPiece, GameState } from '@tetris/engine'
import type { PlannedMove, RatedMove, ReviewedPiece } from '@tetris/engine/review'
import { type ReactElement } from 'react'
import { useStateFor } from '../../context/use-state-for.js'
import { formatNumber } from '../../labels/figures.js'
import { fill } from '../../labels/labels.js'
import { BoardView } from '../../view/BoardView.js'
import { Box } from '../../view/Box.js'
import type { Cells } from '../../view/picture.js'
import { PieceView } from '../../view/PieceView.js'
import type { ThemeProps } from '../../view/Themed.js'
import { useWords, type Words } from './words.js'

/** What the player could see beside the field. */
function HoldAndQueue({ game }: { readonly game: GameState }): ReactElement {
  const words = useWords()
  const incoming = incomingGarbage(game)
  const group = (name: string, pieces: readonly (DealtPiece | null)[]): ReactElement => (
    <div className="ttr-review-pieces">
      <span className="ttr-label">{name}</span>
      {pieces.map((dealt, at) =>
        dealt ? <PieceView key={at} {...dealt} rules={game.rules} inline /> : '–',
      )}
    </div>
  )
  return (
    <div className="ttr-review-supply">
      {game.rules.hold && group(words.hold, [heldPiece(game)])}
      {group(words.next, [activePiece(game), ...previewPieces(game)])}
      {incoming > 0 && (
        <div className="ttr-review-pieces" data-incoming="">
          <span className="ttr-label">{words.incoming}</span>
          {formatNumber(incoming, words.locale)}
        </div>
      )}
    </div>
  )
}

function placeText({ piece, placement: { cells } }: PlannedMove, words: Words): string {
  const columns = cells.map(([x]) => x + 1)
  const row = Math.min(...cells.map(([, y]) => y + 1))
  return fill(words.position, {
    piece,
    left: Math.min(...columns),
    right: Math.max(...columns),
    row,
  })
}

interface LineProps {
  readonly name: 'played' | 'better'
  readonly title: string
  readonly move: RatedMove
  /** How many pieces into its continuation to show. */
  readonly ahead: number
  readonly marks: Cells
  readonly game: GameState
  readonly height: number
  readonly look: ThemeProps
}

function Line({ name, title, move, ahead, marks, game, height, look }: LineProps): ReactElement {
  const words = useWords()
  const shown = [move, ...move.continuation].slice(0, ahead + 1).at(-1)!
  const { columns } = game.rules
  const holds = shown.actions.some(({ type }) => type === 'hold')
  const note = shown === move ? holds && words.reviewFromHold : words.reviewBestAfter
  return (
    <div className="ttr-review-line" data-line={name}>
      <div className="ttr-review-title">
        {title} <span className="ttr-coach-note">{note}</span>
      </div>
      <div className="ttr-review-window">
        <BoardView
          {...look}
          aria-label={`${title}: ${placeText(shown, words)}`}
          rows={shown.rows.length > 0 ? shown.rows : ['.'.repeat(columns)]}
          active={{ piece: shown.piece, cells: shown.placement.cells }}
          marks={shown === move ? marks : []}
          height={height}
        />
      </div>
    </div>
  )
}

/** A narrow screen shows only the rows that are in use, but this many at least. */
const LEAST_ROWS = 8

function topOf(moves: readonly PlannedMove[]): number {
  return Math.max(
    ...moves.flatMap(({ rows, placement }) => [
      rows.length,
      ...placement.cells.map(([, y]) => y + 1),
    ]),
  )
}

interface ComparisonProps {
  readonly piece: ReviewedPiece
  readonly playedTitle: string
  readonly look: ThemeProps
}

/** The played move and the better one side by side, and the best play after each. */
export function Comparison({ piece, playedTitle, look }: ComparisonProps): ReactElement {
  const words = useWords()
  const { start, played, better, reasons, grade } = piece
  const [ahead = 0, lookAhead] = useStateFor<number>(piece)
  const farthest = (better ?? played).continuation.length
  const marks = grade === 'good' ? [] : reasons.flatMap(({ cells }) => cells)
  const top = topOf([played, better ?? played].flatMap((move) => [move, ...move.continuation]))
  const height = Math.max(start.rules.rows, top)
  const shared = { ahead, game: start, height, look }
  const lowRows = Math.min(height, Math.max(LEAST_ROWS, top + 1))
  return (
    <Box
      classes="ttr-review-comparison"
      variables={{
        '--_low': `${start.rules.columns} / ${lowRows}`,
        '--_whole': `${start.rules.columns} / ${height}`,
      }}
    >
      <HoldAndQueue game={start} />
      <Line {...shared} name="played" title={playedTitle} move={played} marks={marks} />
      <Line
        {...shared}
        name="better"
        title={better ? words.reviewBetter : words.gradeBest}
        move={better ?? played}
        marks={[]}
      />
      <label className="ttr-review-ahead">
        {words.reviewLookAhead}
        <input
          type="range"
          className="ttr-review-range"
          max={farthest}
          value={ahead}
          disabled={farthest === 0}
          onChange={(event) => lookAhead(event.target.valueAsNumber)}
        />
        <span aria-hidden>+{formatNumber(ahead, words.locale)}</span>
      </label>
    </Box>
  )
}
