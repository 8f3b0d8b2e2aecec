import { incomingGarbage } from '@tetris/engine'
import { forwardRef, type ReactNode } from 'react'
import { useGameSource, useTetris } from '../context/game.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'
import { Effects } from './Effects.js'
import { Field } from './Field.js'
import { fieldSize } from '../view/field-size.js'
import { StatusScreen } from './StatusScreen.js'

/** The props of `<Board>`. */
export interface BoardProps extends DivProps {
  /** What lies over the field, in place of the ready, paused and over screens; `null` for nothing. */
  readonly children?: ReactNode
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
  const rules = useTetris(({ game }) => game.rules)
  const incoming = useTetris(({ game }) => incomingGarbage(game))
  return (
    <Box {...props} ref={ref} classes="ttr-fit ttr-board" variables={fieldSize(rules)}>
      <div className="ttr-frame">
        <Field store={store} rules={rules}>
          <Effects store={store} />
          {incoming > 0 && (
            <Box classes="ttr-garbage" data-incoming={incoming} variables={{ '--_n': incoming }} />
          )}
        </Field>
        {children}
      </div>
    </Box>
  )
})
