import { guidelineRules, type Piece, type Rules } from '@tetris/engine'
import { forwardRef } from 'react'
import type { DivComponent, DivProps } from './Box.js'
import { checkPiece } from './check-props.js'
import { packCell } from './picture.js'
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

/** The picture without the empty rows and columns of its box. */
function cropped(picture: string): string[] {
  const rows = picture.split('/').filter((row) => row.includes('X'))
  const left = Math.min(...rows.map((row) => row.indexOf('X')))
  const right = Math.max(...rows.map((row) => row.lastIndexOf('X')))
  return rows.map((row) => row.slice(left, right + 1))
}

/** Draws one piece from plain props, with no game. */
export const PieceView: DivComponent<PieceViewProps> = /* @__PURE__ */ forwardRef(
  function PieceView(
    { piece, rotation = 0, color, rules = guidelineRules, inline, ...props }: PieceViewProps,
    ref,
  ) {
    if (process.env.NODE_ENV !== 'production') checkPiece(piece, rotation, color)
    const pictures = rules.pieces[piece]
    const picture = pictures.at(rotation % pictures.length)!
    const mark = packCell(piece, 'preview', color)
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
        {rowElements(
          cropped(picture).map((row) => row.replaceAll('X', mark)),
          'span',
        )}
      </Themed>
    )
  },
)
