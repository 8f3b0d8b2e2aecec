import { incomingGarbage } from '@tetris/engine'
import { forwardRef, type ReactElement, type ReactNode } from 'react'
import { useGameSource, useTetris } from '../store/context.js'
import type { TetrisStoreState } from '../store/store.js'
import { Box, type DivComponent, type DivProps } from './Box.js'
import { Effects } from './Effects.js'
import { fieldSize } from './field-size.js'
import { gamePicture } from './picture.js'
import { rowElements } from './Rows.js'
import { useSettings } from './settings.js'
import { StatusScreen } from './StatusScreen.js'

/** The props of `<Board>`. */
export interface BoardProps extends DivProps {
  /** What lies over the field, in place of the ready, paused and over screens; `null` for nothing. */
  readonly children?: ReactNode
}

const selectPicture = ({ game }: TetrisStoreState): string => gamePicture(game)

/** The only part of a game that a move renders again. */
function Cells(props: { readonly peekRows: number; readonly children: ReactNode }): ReactElement {
  const rows = rowElements(useTetris(selectPicture).split('\n'))
  return (
    <>
      {rows.splice(0, props.peekRows)}
      <div className="tetris-well">
        {rows}
        {props.children}
      </div>
    </>
  )
}

/**
 * The playing field of the enclosing `<Tetris>`, with the falling piece, its ghost, effects, and
 * the ready, paused and over screens. It fits the width and height that it is given.
 */
export const Board: DivComponent<BoardProps> = /* @__PURE__ */ forwardRef(function Board(
  { children = <StatusScreen />, ...props }: BoardProps,
  ref,
) {
  const store = useGameSource('<Board>')
  const { labels } = useSettings()
  const { columns, rows, peekRows } = useTetris(({ game }) => game.rules)
  const incoming = useTetris(({ game }) => incomingGarbage(game))
  return (
    <Box
      {...props}
      ref={ref}
      classes="tetris-fit tetris-board"
      variables={fieldSize(columns, rows, peekRows)}
    >
      <div className="tetris-frame">
        <div className="tetris-field" role="img" aria-label={labels.board}>
          <Cells peekRows={peekRows}>
            <Effects store={store} />
            {incoming > 0 && (
              <Box
                classes="tetris-garbage"
                data-incoming={incoming}
                variables={{ '--_n': incoming }}
              />
            )}
          </Cells>
        </div>
        {children}
      </div>
    </Box>
  )
})
