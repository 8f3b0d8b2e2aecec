import { forwardRef, type ReactElement } from 'react'
import { useInsideGame } from '../context/game.js'
import { useRules } from '../context/use-shown.js'
import { useSettings } from '../context/settings.js'
import { useKeyCap } from '../context/use-key-cap.js'
import { boundControls, type Control } from '../input/keys.js'
import { seenAs } from '../input/turns.js'
import { Box, type DivComponent, type DivProps } from '../view/Box.js'

/** The props of `<KeyLegend>`: those of a `div`. */
export type KeyLegendProps = Omit<DivProps, 'children'>

/** The start key is on its button, and the describe key is in the widget's description. */
const UNLISTED: readonly Control[] = ['start', 'describe']
const ADVANCED: readonly Control[] = ['rotateCcw', 'rotate180', 'brake']

/** In brief, it has only the controls that a first game needs, and one key for each. */
export function KeyList({ isBrief }: { readonly isBrief?: boolean }): ReactElement {
  const { labels, keys } = useSettings()
  const rules = useRules()
  const keyCap = useKeyCap()
  const unlisted = isBrief ? [...UNLISTED, ...ADVANCED, rules.hardDrop && 'softDrop'] : UNLISTED
  const shown = boundControls(rules, keys).filter((control) => !unlisted.includes(control))
  return (
    <>
      <dl className="ttr-list" data-across={isBrief}>
        {shown.map((control) => (
          <div key={control}>
            <dt>{labels[seenAs(rules, control)]}</dt>
            <dd>
              {keys[control].slice(0, isBrief ? 1 : undefined).map((key) => (
                <kbd key={key}>{keyCap(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <div className="ttr-hints">
        {[labels.dragHint, labels.tapHint, rules.hardDrop ? labels.flickHint : ''].join('\n')}
      </div>
    </>
  )
}

/**
 * The keys of the enclosing `<Tetris>`, as bound and only for what its rules allow. On a touch
 * screen it names the gestures instead.
 */
export const KeyLegend: DivComponent<KeyLegendProps> = /* @__PURE__ */ forwardRef(
  function KeyLegend(props: KeyLegendProps, ref) {
    useInsideGame('<KeyLegend>')
    return (
      <Box {...props} ref={ref} classes="ttr-legend">
        <KeyList />
      </Box>
    )
  },
)
