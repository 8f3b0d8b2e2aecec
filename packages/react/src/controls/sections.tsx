import type { Rules } from '@tetris/engine'
import { useEffect, useId, type ReactElement, type ReactNode } from 'react'
import { useKeyCap } from '../context/use-key-cap.js'
import { useLabels } from '../context/use-labels.js'
import type { TouchOptions } from '../input/controller.js'
import { controlsOf, type KeyMap } from '../input/keys.js'
import { askForLayout } from '../input/layout.js'
import { defaultPad, type PadMap } from '../input/pad-map.js'
import { seenAs } from '../input/turns.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/controls.js'
import { BindingList } from './BindingList.js'
import { gamepad, keyboard } from './devices.js'
import { Toggle } from './fields.js'

/** The standard mapping's buttons, as the commonest pads print them. */
const PAD_CAPS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ')

interface SectionProps {
  readonly title: string
  readonly canReset: boolean
  readonly onReset: () => void
  readonly children: ReactNode
}

export function Section({ title, canReset, onReset, children }: SectionProps): ReactElement {
  const { resetSection } = useLabels(english)
  return (
    <div className="ttr-section" role="group" aria-label={title}>
      <div className="ttr-section-title">
        {title}
        {/* Not `disabled`, which would drop the focus as it is pressed. */}
        <button
          type="button"
          className="ttr-reset"
          aria-label={`${resetSection}: ${title}`}
          aria-disabled={!canReset}
          onClick={canReset ? onReset : undefined}
        >
          {resetSection}
        </button>
      </div>
      {children}
    </div>
  )
}

interface FieldsProps<Changes> {
  readonly changes: Changes | undefined
  readonly onChange: (changes: Changes) => void
}

interface KeyFieldsProps extends FieldsProps<Partial<KeyMap>> {
  readonly rules: Rules
  readonly presetKeys: Partial<KeyMap> | undefined
}

export function KeyFields({ rules, presetKeys, ...props }: KeyFieldsProps): ReactElement {
  const labels = useLabels(english)
  const capOf = useKeyCap()
  useEffect(askForLayout, [])
  return (
    <BindingList
      {...props}
      device={keyboard(presetKeys)}
      controls={controlsOf(rules)}
      nameOf={(control) => labels[seenAs(rules, control)]}
      capOf={capOf}
      prompt={labels.askForKey}
    />
  )
}

interface PadFieldsProps extends FieldsProps<Partial<PadMap>> {
  readonly rules: Rules
}

export function PadFields({ rules, ...props }: PadFieldsProps): ReactElement {
  const labels = useLabels(english)
  return (
    <BindingList
      {...props}
      device={gamepad}
      controls={controlsOf(rules).filter((control) => control in defaultPad)}
      nameOf={(control) =>
        control === 'start' ? labels.startOrPause : labels[seenAs(rules, control)]
      }
      capOf={(button) => PAD_CAPS[button] ?? fill(labels.padButton, { number: button + 1 })}
      prompt={labels.askForButton}
    />
  )
}

export function TouchFields({ changes = {}, onChange }: FieldsProps<TouchOptions>): ReactElement {
  const labels = useLabels(english)
  const group = useId()
  const { layout = 'buttons', vibrate = true } = changes
  const layouts = [
    ['buttons', labels.touchButtons],
    ['swapped', labels.touchSwapped],
    ['gestures', labels.touchGestures],
  ] as const

  function choose(chosen: Required<TouchOptions>): void {
    onChange({
      ...(chosen.layout !== 'buttons' && { layout: chosen.layout }),
      ...(!chosen.vibrate && { vibrate: false }),
    })
  }

  return (
    <>
      {layouts.map(([option, name]) => (
        <Toggle
          key={option}
          name={name}
          group={group}
          isOn={layout === option}
          onChange={() => choose({ layout: option, vibrate })}
        />
      ))}
      <Toggle
        name={labels.touchVibrate}
        isOn={vibrate}
        onChange={(isOn) => choose({ layout, vibrate: isOn })}
      />
    </>
  )
}
