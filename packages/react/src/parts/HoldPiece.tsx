import { canHold, heldPiece } from '@tetris/engine'
import { forwardRef } from 'react'
import { useGameSource, useTetris } from '../context/game.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'
import { PieceView } from '../view/PieceView.js'
import { useSettings } from '../context/settings.js'

/** The props of `<HoldPiece>`: those of a `div`. */
export type HoldPieceProps = Omit<DivProps, 'children'>

/**
 * The held piece of the enclosing `<Tetris>`, dimmed while it cannot be swapped. Nothing, if the
 * rules have no hold.
 */
export const HoldPiece: DivComponent<HoldPieceProps> = /* @__PURE__ */ forwardRef(
  function HoldPiece(props: HoldPieceProps, ref) {
    useGameSource('<HoldPiece>')
    const { labels } = useSettings()
    const rules = useTetris(({ game }) => game.rules)
    const held = useTetris(({ game }) => heldPiece(game))
    const isAvailable = useTetris(({ game }) => canHold(game))
    if (!rules.hold) return null
    return (
      <Box role="group" aria-label={labels.hold} {...props} ref={ref} classes="ttr-panel">
        <div className="ttr-caption" aria-hidden>
          {labels.hold}
        </div>
        <div className="ttr-slot" data-disabled={isAvailable ? undefined : ''}>
          {held && <PieceView {...held} rules={rules} />}
        </div>
      </Box>
    )
  },
)
