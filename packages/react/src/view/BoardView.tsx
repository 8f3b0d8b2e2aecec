import type { Piece } from '@tetris/engine'
import { forwardRef, useContext } from 'react'
import { GameContext } from '../context/game.js'
import { useSettings } from '../context/settings.js'
import type { DivComponent, DivProps } from './Box.js'
import { checkCells, checkRows } from './check-props.js'
import { fieldSize } from './field-size.js'
import { markCells, packCell, paint, type Cells } from './picture.js'
import { rowElements } from './Rows.js'
import { Themed, type ThemeProps } from './Themed.js'

/** The props of `<BoardView>`. */
export interface BoardViewProps extends Omit<DivProps, 'children'>, ThemeProps {
  /**
   * Rows of equal length, top first: `.` empty, a piece's letter, `X` garbage. With none, the board
   * is empty, 10 wide and 4 high.
   */
  readonly rows?: readonly string[]
  /** A falling piece to draw over the rows, and its ghost. Cells are `[x, y]`, y from the floor. */
  readonly active?: { readonly piece: Piece; readonly cells?: Cells; readonly ghost?: Cells }
  /** Cells to outline, as `[x, y]`. */
  readonly marks?: Cells
  /** The least number of rows to draw. The board grows past it to hold its piece and marks. */
  readonly height?: number
}

const EMPTY_HEIGHT = 4
/** No field reaches higher, hidden rows and all, so a stray number cannot draw without end. */
const HIGHEST = 100

/**
 * Draws a board from plain props, with no game: a diagram in an article, say. Describe it with
 * `aria-label`.
 *
 * @example
 * <BoardView rows={['...T......', 'XXTTTXXXXX']} aria-label="A T fills the gap" />
 */
export const BoardView: DivComponent<BoardViewProps> = /* @__PURE__ */ forwardRef(
  function BoardView(
    {
      rows = [],
      active,
      marks = [],
      height = rows.length || EMPTY_HEIGHT,
      theme,
      ...props
    }: BoardViewProps,
    ref,
  ) {
    const { labels } = useSettings()
    const isInGame = useContext(GameContext) !== null
    const { cells = [], ghost = [] } = active ?? {}
    if (process.env.NODE_ENV !== 'production') {
      checkRows(rows)
      checkCells('marks', marks)
    }
    const columns = rows[0]?.length ?? 10
    const reach = [...cells, ...ghost, ...marks].reduce(
      (top, [x, y]) => (x >= 0 && x < columns ? Math.max(top, y + 1) : top),
      height,
    )
    const picture = [...rows]
    while (picture.length < Math.min(reach, HIGHEST)) picture.unshift('.'.repeat(columns))
    if (active) {
      paint(picture, ghost, packCell(active.piece, 'ghost'))
      paint(picture, cells, packCell(active.piece, 'active'))
    }
    markCells(picture, marks)
    return (
      <Themed
        role="img"
        aria-label={labels.board}
        {...props}
        ref={ref}
        classes="ttr-fit ttr-board"
        theme={theme ?? (isInGame ? undefined : 'auto')}
        variables={fieldSize({ columns, rows: picture.length, peekRows: 0 })}
      >
        <div className="ttr-frame">
          <div className="ttr-field">
            <div className="ttr-well">{rowElements(picture)}</div>
          </div>
        </div>
      </Themed>
    )
  },
)
