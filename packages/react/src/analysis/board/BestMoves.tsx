import type { GameState } from '@tetris/engine'
import type { RatedMove } from '@tetris/engine/review'
import type { ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Button } from '../../forms/Button.js'
import { Refusal } from '../../forms/Refusal.js'
import { formatNumber } from '../../labels/figures.js'
import { clearName, spinName } from '../../labels/speech.js'
import { english } from '../../labels/topics/analysis.js'
import { BoardView } from '../../view/BoardView.js'
import { useJob } from '../work/use-job.js'
import { Missing } from '../workspace/Missing.js'
import { placeWords } from '../workspace/place-words.js'
import { GameButtons, useLook } from '../workspace/Workspace.js'

interface BestMovesProps {
  readonly game: GameState
  /** Called with the move that is pointed at, and with none when it is left. */
  readonly onPoint: (move?: RatedMove) => void
  readonly onPlay: (move: RatedMove) => void
}

/** How many rows a move's diagram shows, around the piece. */
const WINDOW = 6
/** Less would be printed as 0.0. */
const LEAST_LOSS = 0.05

function MoveDiagram({ move, columns }: { move: RatedMove; columns: number }): ReactElement {
  const { piece, placement, rows } = move
  const floor = Math.max(0, Math.max(...placement.cells.map(([, y]) => y)) + 2 - WINDOW)
  const grey = rows.map((row) => row.replace(/[^.]/g, 'X'))
  const shown = Array.from(
    { length: WINDOW },
    (_, down) => grey.at(down - floor - WINDOW) ?? '.'.repeat(columns),
  )
  const cells = placement.cells.map(([x, y]) => [x, y - floor] as const)
  return <BoardView {...useLook()} aria-hidden rows={shown} active={{ piece, cells }} />
}

/** The bot's three best moves. Pointing at one marks it on the field, and pressing plays it. */
export function BestMoves({ game, onPoint, onPlay }: BestMovesProps): ReactElement {
  const labels = useLabels(english)
  const { status, answers, failure, retry } = useJob('bestMoves', game)
  const [moves = []] = answers

  function wordsFor({ piece, placement, actions, clear }: RatedMove): string {
    const holds = actions.some(({ type }) => type === 'hold')
    const spin = spinName({ type: 'lock', piece, ...placement }, labels)
    const cleared =
      clear && (clear.perfect ? labels.perfectClear : clearName(clear.rows.length, labels))
    return [holds && labels.hold, [spin, cleared].join(' ').trim()].filter(Boolean).join(' · ')
  }

  const none = game.status === 'ready' ? labels.movesNeedPiece : labels.movesNone
  return (
    <div className="ttr-workspace-section" aria-busy={status === 'working'}>
      <div className="ttr-label">{labels.movesTitle}</div>
      <GameButtons className="ttr-analysis-moves" aria-label={labels.movesTitle}>
        {moves.map((move, rank) => {
          const loss = moves[0]!.value - move.value
          return (
            <Button
              key={rank}
              className="ttr-analysis-move"
              onPointerEnter={() => onPoint(move)}
              onFocus={() => onPoint(move)}
              onPointerLeave={() => onPoint()}
              onBlur={() => onPoint()}
              onClick={() => onPlay(move)}
            >
              <MoveDiagram move={move} columns={game.rules.columns} />
              <span className="ttr-spoken">
                {placeWords(move.piece, move.placement.cells, labels)}
              </span>
              <b>
                {loss < LEAST_LOSS ? labels.movesBest : `−${formatNumber(loss, labels.locale, 1)}`}
              </b>
              <span className="ttr-coach-note">{wordsFor(move)}</span>
            </Button>
          )
        })}
        {failure?.isMissing && <Missing onRetry={retry} />}
        {failure && !failure.isMissing && (
          <Refusal what={labels.analysisFailed} cause={failure.message} />
        )}
        {moves.length === 0 && !failure && (
          <div className="ttr-coach-note">{status === 'done' ? none : labels.hintThinking}</div>
        )}
      </GameButtons>
    </div>
  )
}
