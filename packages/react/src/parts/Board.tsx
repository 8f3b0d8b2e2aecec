import { createContext, useContext, type Context, type ReactNode } from 'react'
import { useGameSource } from '../context/game.js'
import { useRules } from '../context/use-shown.js'
import type { GameSource } from '../store/source.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { checkCells } from '../view/check-props.js'
import { fieldSize } from '../view/field-size.js'
import type { Cells } from '../view/picture.js'
import { Callouts, HasSideContext } from './Callouts.js'
import { Field } from './Field.js'
import { GarbageMeter } from './GarbageMeter.js'
import { part, PartBox, type PartProps } from './part.js'

/** The props of `<Board>`. */
export interface BoardProps extends PartProps, DivProps {
  /** Cells to outline, as `[x, y]` from the floor: the `cells` of a placement make a hint. */
  readonly marks?: Cells
  /** What lies over the field, in place of the ready, paused and over screens; `null` for nothing. */
  readonly children?: ReactNode
}

interface Screens {
  readonly store?: GameSource
  readonly screens?: ReactNode
  readonly panel?: ReactNode
}

/** The screens come from `<Tetris>`, which serves their buttons and keys. */
export const ScreensContext: Context<Screens> = /* @__PURE__ */ createContext<Screens>({})

/**
 * The playing field, with the falling piece, its ghost and effects, and inside `<Tetris>` the
 * ready, paused and over screens. It fits the width and height that it is given. Call-outs stand
 * above it, unless a `<Playfield>` has a side for them.
 */
export const Board: DivComponent<BoardProps> = /* @__PURE__ */ part<BoardProps>(
  'Board',
  function Board({ marks = [], children, ...props }, ref) {
    const store = useGameSource('<Board>')
    const around = useContext(ScreensContext)
    const rules = useRules()
    const hasHead = !useContext(HasSideContext)
    if (process.env.NODE_ENV !== 'production') checkCells('marks', marks)
    return (
      <PartBox
        {...props}
        ref={ref}
        classes="ttr-fit ttr-board"
        variables={fieldSize(rules)}
        data-head={hasHead || undefined}
      >
        <div className="ttr-frame">
          <div className="ttr-stage">
            {hasHead && <Callouts />}
            <Field store={store} rules={rules} marks={marks} />
            <GarbageMeter />
          </div>
          {children === undefined && around.store === store ? around.screens : children}
        </div>
      </PartBox>
    )
  },
)
