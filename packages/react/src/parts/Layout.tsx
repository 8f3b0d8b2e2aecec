import type { Goal } from '@tetris/engine'
import type { ReactElement, ReactNode } from 'react'
import type { Figure } from '../labels/figures.js'
import { useGameSource, useTetris } from '../context/game.js'
import { Board } from './Board.js'
import { Box } from '../view/Box.js'
import { fieldSize } from '../view/field-size.js'
import { HoldPiece } from './HoldPiece.js'
import { KeyLegend } from './KeyLegend.js'
import { NextPiece } from './NextPiece.js'
import { Scoreboard } from './Scoreboard.js'
import { useSettings } from '../context/settings.js'
import { TouchControls } from './TouchControls.js'

/** As many as fit in one column under a piece. */
const FIGURES_IN_A_COLUMN = 7

/** A goal's progress always shows, and so does the time of a race. */
function withGoal(figures: readonly Figure[], goal: Goal): Figure[] {
  if (goal.type === 'endless') return [...figures]
  const rest = figures.filter((figure) => figure !== 'remaining' && figure !== 'time')
  return goal.type === 'time' ? ['remaining', ...rest] : ['remaining', 'time', ...rest]
}

/** The field between its panels. A side with nothing to show takes no room. */
export function Playfield({ screen }: { readonly screen?: ReactNode }): ReactElement {
  const { scoreboard, legend } = useSettings()
  const rules = useTetris(({ game }) => game.rules)
  const { hold, previews } = rules
  const goal = useTetris(({ game }) => game.goal)
  const figures = withGoal(scoreboard, goal)
  const overflow = figures.splice(FIGURES_IN_A_COLUMN)
  const figuresGoLeft = !legend && (hold || previews > 2)
  const [left, right] = figuresGoLeft ? [figures, overflow] : [overflow, figures]
  const hasLeft = hold || left.length > 0
  const hasRight = previews > 0 || right.length > 0
  return (
    <Box
      classes="ttr-fit ttr-layout"
      variables={fieldSize(rules)}
      data-left={hasLeft ? '' : undefined}
      data-right={hasRight ? '' : undefined}
      data-legend={legend ? '' : undefined}
    >
      <div className="ttr-frame">
        <div className="ttr-columns">
          <div className="ttr-side">
            <HoldPiece />
            <Scoreboard figures={left} />
            {legend && <KeyLegend />}
          </div>
          <Board>{screen}</Board>
          <div className="ttr-side">
            <NextPiece />
            <Scoreboard figures={right} />
          </div>
        </div>
      </div>
    </Box>
  )
}

/**
 * What `<Tetris>` shows when it has no children: the field, the panels that its rules call for,
 * and touch buttons. Use it to keep that layout beside parts such as `<SoundEffects>`.
 */
export function DefaultLayout(): ReactElement {
  useGameSource('<DefaultLayout>')
  return (
    <>
      <Playfield />
      <TouchControls />
    </>
  )
}
