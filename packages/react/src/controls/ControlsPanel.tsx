import { guidelineRules, type Handling, type Rules } from '@tetris/engine'
import { forwardRef, useMemo, type ReactElement } from 'react'
import { SettingsContext, useSettings } from '../context/settings.js'
import { checkInputOptions } from '../input/check-options.js'
import type { TouchOptions } from '../input/controller.js'
import type { KeyMap } from '../input/keys.js'
import type { PadMap } from '../input/pad-map.js'
import type { Labels } from '../labels/labels.js'
import { english } from '../labels/topics/controls.js'
import type { Preset } from '../root/presentation.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { checkKeyMap, refuseProp } from '../view/check-props.js'
import { Themed, type Theme } from '../view/Themed.js'
import { HandlingFields } from './HandlingFields.js'
import { KeyFields, PadFields, Section, TouchFields } from './sections.js'

/** A player's changes to the controls: plain JSON, which spreads onto `<Tetris>`. */
export interface Controls {
  readonly keys?: Partial<KeyMap>
  readonly pad?: Partial<PadMap>
  readonly handling?: Partial<Handling>
  readonly touch?: TouchOptions
}

/** The props of `<ControlsPanel>`. */
export interface ControlsPanelProps extends Omit<DivProps, 'children' | 'onChange'> {
  /** The player's changes so far; `{}` for none. */
  readonly value: Controls
  /** Called with the whole new value at each edit. */
  readonly onChange: (value: Controls) => void
  /** The game's preset, whose keys and rules the changes are laid over. */
  readonly preset?: Preset
  /** The game's rules, over the preset's. Only what they allow is offered. */
  readonly rules?: Rules
  /** Which of `keys`, `pad`, `handling` and `touch` to show, in order; all by default. */
  readonly sections?: readonly (keyof Controls)[]
  /** Strings and the locale; what is left out stays English. */
  readonly labels?: Partial<Labels>
  /** As for `<Tetris>`; `auto` by default. */
  readonly theme?: Theme
}

const SECTIONS: readonly (keyof Controls)[] = ['keys', 'pad', 'handling', 'touch']

const isEmpty = (changes: object = {}): boolean => Object.keys(changes).length === 0

function checkProps(value: Controls, sections: readonly (keyof Controls)[]): void {
  if (typeof value !== 'object' || !value) refuseProp('value', 'an object; {} for none', value)
  checkKeyMap(value.keys ?? {})
  checkInputOptions({ pad: value.pad, touch: value.touch })
  for (const name of sections) {
    if (!SECTIONS.includes(name)) refuseProp('each section', `one of ${SECTIONS.join(', ')}`, name)
  }
}

/**
 * Lets a player choose keys, pad buttons, handling and touch controls. It keeps nothing itself.
 * It needs `import '@tetris/react/controls.css'`, after the main stylesheet.
 *
 * @example
 * const [controls, setControls] = useState<Controls>({})
 * <Tetris {...controls} />
 * <ControlsPanel value={controls} onChange={setControls} />
 */
export const ControlsPanel: DivComponent<ControlsPanelProps> = /* @__PURE__ */ forwardRef(
  function ControlsPanel(
    {
      value,
      onChange,
      preset,
      rules = preset?.rules ?? guidelineRules,
      sections = SECTIONS,
      labels: givenLabels,
      theme = 'auto',
      ...props
    }: ControlsPanelProps,
    ref,
  ) {
    if (process.env.NODE_ENV !== 'production') checkProps(value, sections)
    const around = useSettings()
    const settings = useMemo(
      () => ({ ...around, labels: { ...english, ...around.labels, ...givenLabels } }),
      [around, givenLabels],
    )
    const { labels } = settings

    function change<Name extends keyof Controls>(name: Name, changes: Controls[Name]): void {
      const { [name]: _, ...others } = value
      onChange(isEmpty(changes) ? others : { ...others, [name]: changes })
    }

    const editing = <Name extends keyof Controls>(
      name: Name,
    ): { changes: Controls[Name]; onChange: (changes: Controls[Name]) => void } => ({
      changes: value[name],
      onChange: (changes) => change(name, changes),
    })
    const fields: Record<keyof Controls, ReactElement> = {
      keys: <KeyFields {...editing('keys')} rules={rules} presetKeys={preset?.keys} />,
      pad: <PadFields {...editing('pad')} rules={rules} />,
      handling: <HandlingFields {...editing('handling')} rules={rules} />,
      touch: <TouchFields {...editing('touch')} />,
    }

    return (
      <Themed
        role="group"
        aria-label={labels.controlsTitle}
        lang={labels.locale}
        {...props}
        ref={ref}
        classes="ttr-controls"
        theme={theme}
      >
        <SettingsContext.Provider value={settings}>
          {sections.map((name) => (
            <Section
              key={name}
              title={labels[`${name}Section`]}
              canReset={!isEmpty(value[name])}
              onReset={() => change(name, undefined)}
            >
              {fields[name]}
            </Section>
          ))}
        </SettingsContext.Provider>
      </Themed>
    )
  },
)
