import { hasInput, type Input } from '@tetris/engine'
import { forwardRef, type ReactElement } from 'react'
import { useGameSource, useTetris } from '../context/game.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'
import { useSettings } from '../context/settings.js'

/** The props of `<TouchControls>`: those of a `div`. */
export type TouchControlsProps = Omit<DivProps, 'children'>

/** Strokes in a 24-unit square. Drawn, because phones turn arrow characters into emoji. */
const ICONS: Readonly<Record<Input | 'pause', string>> = {
  moveLeft: 'M15 5l-7 7 7 7',
  moveRight: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 4v11m-5-5l5 5 5-5M5 20h14',
  rotateCw: 'M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5',
  rotateCcw: 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
  rotate180: 'M5 20V10a6 6 0 0 1 12 0v9m-4-4l4 4 4-4',
  hold: 'M5 8h14l-4-4m4 12H5l4 4',
  brake: 'M5 15l7-7 7 7',
  pause: 'M9 6v12m6-12v12',
}

/** Two rows for the left thumb, then two for the right. */
const ROWS: readonly (readonly (Input | 'pause')[])[] = [
  ['moveLeft', 'moveRight'],
  ['pause', 'softDrop', 'brake'],
  ['rotateCcw', 'rotate180', 'rotateCw'],
  ['hardDrop', 'hold'],
]

/**
 * On-screen buttons for the enclosing `<Tetris>`, shown only where the pointer is coarse. They
 * repeat while held and take several fingers at once.
 */
export const TouchControls: DivComponent<TouchControlsProps> = /* @__PURE__ */ forwardRef(
  function TouchControls(props: TouchControlsProps, ref) {
    useGameSource('<TouchControls>')
    const { labels } = useSettings()
    const rules = useTetris(({ game }) => game.rules)
    const button = (control: Input | 'pause'): ReactElement | false =>
      (control === 'pause' || hasInput(rules, control)) && (
        <button
          key={control}
          type="button"
          className="ttr-button"
          aria-label={labels[control]}
          data-tetris-control={control}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={ICONS[control]} />
          </svg>
        </button>
      )
    return (
      <Box {...props} ref={ref} classes="ttr-touch">
        {ROWS.map((row, index) => (
          <div key={index}>{row.map(button)}</div>
        ))}
      </Box>
    )
  },
)
