import { hasInput, type Input } from '@tetris/engine'
import { forwardRef, type ReactElement } from 'react'
import { useInsideGame } from '../context/game.js'
import { useRules } from '../context/use-shown.js'
import { useSettings } from '../context/settings.js'
import { seenAs } from '../input/turns.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'

/** The props of `<TouchControls>`: those of a `div`. */
export type TouchControlsProps = Omit<DivProps, 'children'>

type TouchControl = Input | 'pause'

/** Strokes in a 24-unit square. Drawn, because phones turn arrow characters into emoji. */
const ICONS: Readonly<Record<TouchControl, string>> = {
  moveLeft: 'M15 5l-7 7 7 7',
  moveRight: 'M9 5l7 7-7 7',
  softDrop: 'M6 9l6 6 6-6',
  hardDrop: 'M6 4l6 5 6-5M6 10l6 5 6-5M6 20h12',
  rotateCw: 'M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5',
  rotateCcw: 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
  rotate180: 'M5 20V10a6 6 0 0 1 12 0v9m-4-4l4 4 4-4',
  hold: 'M5 8h14l-4-4m4 12H5l4 4',
  brake: 'M6 15l6-6 6 6',
  pause: 'M9 6v12m6-12v12',
}

/** Each thumb has a row of large buttons, where it rests, over a row of smaller ones. */
const THUMBS: Readonly<Record<string, readonly (readonly Input[])[]>> = {
  moves: [
    ['moveLeft', 'moveRight'],
    ['softDrop', 'brake', 'hold'],
  ],
  turns: [
    ['rotateCcw', 'rotateCw'],
    ['rotate180', 'hardDrop'],
  ],
}

/**
 * On-screen buttons for the enclosing `<Tetris>`. They repeat while held and take several fingers
 * at once, and its `touch` prop swaps or hides them. With a mouse only Pause shows.
 */
export const TouchControls: DivComponent<TouchControlsProps> = /* @__PURE__ */ forwardRef(
  function TouchControls(props: TouchControlsProps, ref) {
    useInsideGame('<TouchControls>')
    const { labels } = useSettings()
    const rules = useRules()

    function button(control: TouchControl): ReactElement {
      const seen = seenAs(rules, control)
      return (
        <button
          key={control}
          type="button"
          className="ttr-key"
          aria-label={labels[seen]}
          // It has a key of its own, and Tab should lead out of a running game.
          tabIndex={control === 'pause' ? -1 : undefined}
          data-tetris-control={control}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={ICONS[seen]} />
          </svg>
        </button>
      )
    }

    function buttonRow(inputs: readonly Input[]): ReactElement | null {
      const allowed = inputs.filter((input) => hasInput(rules, input))
      if (allowed.length === 0) return null
      return (
        <div key={inputs[0]} className="ttr-keys">
          {allowed.map(button)}
        </div>
      )
    }

    return (
      <Box {...props} ref={ref} classes="ttr-touch">
        {button('pause')}
        {Object.entries(THUMBS).map(([thumb, rows]) => (
          <div key={thumb} className="ttr-thumb" data-thumb={thumb}>
            {rows.map(buttonRow)}
          </div>
        ))}
      </Box>
    )
  },
)
