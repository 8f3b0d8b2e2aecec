import { createGame, hasInput, type Rules, type WholeHandling as Handling } from '@tetris/engine'
import { useMemo, type ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { english } from '../labels/topics/controls.js'
import { NumberField, Toggle } from './fields.js'

const FRAME_MS = 1000 / 60
/** Where the soft drop's slider ends. */
const FASTEST_USUAL_FACTOR = 40

type Duration = 'repeatDelayMs' | 'repeatIntervalMs' | 'cutDelayMs' | 'hardDropGuardMs'
type Switch = 'keepCharge' | 'initialTurn' | 'initialHold' | 'softDropFirst'

interface HandlingFieldsProps {
  readonly rules: Rules
  readonly changes: Partial<Handling> | undefined
  readonly onChange: (changes: Partial<Handling>) => void
}

/** The settings that make a difference under these rules. */
export function HandlingFields({ rules, changes, onChange }: HandlingFieldsProps): ReactElement {
  const labels = useLabels(english)
  const defaults = useMemo(() => createGame({ rules }).handling, [rules])
  const valueOf = <Name extends keyof Handling>(name: Name): Handling[Name] =>
    changes?.[name] ?? defaults[name]

  function set(name: keyof Handling, value: Handling[keyof Handling]): void {
    const { [name]: _, ...others } = changes ?? {}
    onChange(value === defaults[name] ? others : { ...others, [name]: value })
  }

  const duration = (name: Duration, usualMaxMs: number): ReactElement => (
    <NumberField
      name={labels[name]}
      value={valueOf(name)}
      min={0}
      usualMax={usualMaxMs}
      units={[
        { name: labels.unitMs, size: 1 },
        { name: labels.unitFrames, size: FRAME_MS },
      ]}
      onChange={(ms) => set(name, ms)}
    />
  )
  const toggle = (name: Switch): ReactElement => (
    <Toggle name={labels[name]} isOn={valueOf(name)} onChange={(on) => set(name, on)} />
  )

  const factor = valueOf('softDropFactor')
  const usualFactor =
    defaults.softDropFactor === 'instant' ? FASTEST_USUAL_FACTOR : defaults.softDropFactor
  return (
    <>
      {duration('repeatDelayMs', 400)}
      {duration('repeatIntervalMs', 200)}
      {duration('cutDelayMs', 200)}
      {hasInput(rules, 'hardDrop') && duration('hardDropGuardMs', 400)}
      {rules.softDrop?.type === 'factor' && (
        <>
          <Toggle
            name={labels.instantDrop}
            isOn={factor === 'instant'}
            onChange={(isOn) => set('softDropFactor', isOn ? 'instant' : usualFactor)}
          />
          {factor !== 'instant' && (
            <NumberField
              name={labels.softDropFactor}
              value={factor}
              min={1}
              usualMax={FASTEST_USUAL_FACTOR}
              units={[{ name: '×', size: 1 }]}
              onChange={(times) => set('softDropFactor', times)}
            />
          )}
        </>
      )}
      {hasInput(rules, 'softDrop') && toggle('softDropFirst')}
      {toggle('keepCharge')}
      {toggle('initialTurn')}
      {hasInput(rules, 'hold') && toggle('initialHold')}
    </>
  )
}
