import { guidelineRules, pieceCells, type Piece, type Rules } from '@tetris/engine'
import { forwardRef } from 'react'
import type { DivComponent, DivProps } from './Box.js'
import { checkPiece } from './check-props.js'
import { packCell, paint } from './picture.js'
import { rowElements } from './Rows.js'
import { Themed, type ThemeProps } from './Themed.js'

/** The props of `<PieceView>`. */
export interface PieceViewProps extends Omit<DivProps, 'children' | 'color'>, ThemeProps {
  /** The piece's letter. */
  readonly piece: Piece
  /** Clockwise turns from the piece's first picture. */
  readonly rotation?: number
  /** The colour that it was dealt, from 1, under rules that draw colours. */
  readonly color?: number
  /** Whose pictures to use; the modern ones by default. */
  readonly rules?: Rules
  /** Stands in a line of text, at the text's size. Inside a `<p>` it always does. */
  readonly inline?: boolean
}

/** Draws one piece from plain props, with no game. */
export const PieceView: DivComponent<PieceViewProps> = /* @__PURE__ */ forwardRef(
  function PieceView(
    { piece, rotation = 0, color, rules = guidelineRules, inline, ...props }: PieceViewProps,
    ref,
  ) {
    if (process.env.NODE_ENV !== 'production') checkPiece(piece, rotation, color)
    const cells = pieceCells(rules, piece, rotation)
    const extent = (axis: 0 | 1): number => Math.max(...cells.map((cell) => cell[axis])) + 1
    const picture = Array<string>(extent(1)).fill('.'.repeat(extent(0)))
    paint(picture, cells, packCell(piece, 'preview', color))
    return (
      <Themed
        role="img"
        aria-label={piece}
        {...props}
        ref={ref}
        as="span"
        classes="ttr-piece"
        data-inline={inline || undefined}
      >
        {rowElements(picture, 'span')}
      </Themed>
    )
  },
)
