import type { Piece } from '@tetris/engine'
import { forwardRef, useContext } from 'react'
import { GameContext } from '../context/game.js'
import type { DivComponent, DivProps } from './Box.js'
import { checkRows } from './check-props.js'
import { fieldSize } from './field-size.js'
import { packCell, paint, type Cells } from './picture.js'
import { rowElements } from './Rows.js'
import { useSettings } from '../context/settings.js'
import { Themed, type ThemeProps } from './Themed.js'

/** The props of `<BoardView>`. */
export interface BoardViewProps extends Omit<DivProps, 'children'>, ThemeProps {
  /** Rows of equal length, top first: `.` empty, a piece's letter, `X` garbage. */
  readonly rows: readonly string[]
  /** A falling piece to draw over the rows, and its ghost. Cells are `[x, y]`, y from the floor. */
  readonly active?: { readonly piece: Piece; readonly cells?: Cells; readonly ghost?: Cells }
}

/**
 * Draws a board from plain props, with no game: a diagram in an article, say. Describe it with
 * `aria-label`.
 *
 * @example
 * <BoardView rows={['...T......', 'XXTTTXXXXX']} aria-label="A T fills the gap" />
 */
export const BoardView: DivComponent<BoardViewProps> = /* @__PURE__ */ forwardRef(
  function BoardView({ rows, active, theme, ...props }: BoardViewProps, ref) {
    const { labels } = useSettings()
    const isInGame = useContext(GameContext) !== null
    if (process.env.NODE_ENV !== 'production') checkRows(rows)
    const columns = rows[0]?.length ?? 10
    const picture = [...rows]
    if (active) {
      paint(picture, active.ghost ?? [], packCell(active.piece, 'ghost'))
      paint(picture, active.cells ?? [], packCell(active.piece, 'active'))
    }
    return (
      <Themed
        role="img"
        aria-label={labels.board}
        {...props}
        ref={ref}
        classes="ttr-fit ttr-board"
        theme={theme ?? (isInGame ? undefined : 'auto')}
        variables={fieldSize({ columns, rows: rows.length, peekRows: 0 })}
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
