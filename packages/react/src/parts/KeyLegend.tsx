import { forwardRef } from 'react'
import { controlsOf, keyCap } from '../input/keys.js'
import { useGameSource, useTetris } from '../context/game.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'
import { useSettings } from '../context/settings.js'

/** The props of `<KeyLegend>`: those of a `div`. */
export type KeyLegendProps = Omit<DivProps, 'children'>

/**
 * The keys of the enclosing `<Tetris>`, as bound and only for what its rules allow. On a touch
 * screen it names the gestures instead.
 */
export const KeyLegend: DivComponent<KeyLegendProps> = /* @__PURE__ */ forwardRef(
  function KeyLegend(props: KeyLegendProps, ref) {
    useGameSource('<KeyLegend>')
    const { labels, keys } = useSettings()
    const rules = useTetris(({ game }) => game.rules)
    // The start key is on its button, and the describe key is in the widget's description.
    const shown = controlsOf(rules).filter(
      (control) => control !== 'start' && control !== 'describe' && keys[control].length > 0,
    )
    return (
      <Box {...props} ref={ref} classes="ttr-legend">
        <dl className="ttr-list">
          {shown.map((control) => (
            <div key={control}>
              <dt>{labels[control]}</dt>
              <dd>
                {keys[control].map((key) => (
                  <kbd key={key}>{keyCap(key, labels)}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <div className="ttr-hints">
          {[labels.dragHint, labels.tapHint, rules.hardDrop ? labels.flickHint : ''].join('\n')}
        </div>
      </Box>
    )
  },
)
