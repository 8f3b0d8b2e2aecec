import { useId, useState, type ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/controls.js'

/** The most that any handling setting may be. */
export const HANDLING_LIMIT = 10_000

/** A way to write a setting. `size` is one of it, in the setting's own measure. */
export interface Unit {
  readonly name: string
  readonly size: number
}

interface NumberFieldProps {
  readonly name: string
  readonly value: number
  readonly min: number
  /** Where the slider ends. Larger values can be typed. */
  readonly usualMax: number
  readonly units: readonly [Unit, ...Unit[]]
  readonly onChange: (value: number) => void
}

const rounded = (value: number, places: number): number => Number(value.toFixed(places))

/**
 * A slider, and a field for each unit. What is typed takes effect whenever it is in range;
 * otherwise the value is what it was before the typing began.
 */
export function NumberField({
  name,
  value,
  min,
  usualMax,
  units,
  onChange,
}: NumberFieldProps): ReactElement {
  const labels = useLabels(english)
  const noteId = useId()
  // The field being typed in keeps its text, which on the way to a number may be none.
  const [draft, setDraft] = useState<{
    unit: string
    text: string
    problem: string
    before: number
  }>()

  function type(unit: Unit, { value: text, valueAsNumber }: HTMLInputElement): void {
    // The engine keeps time in microseconds.
    const typed = rounded(valueAsNumber * unit.size, 3)
    const isValid = typed >= min && typed <= HANDLING_LIMIT
    const shown = (bound: number): string => (bound / unit.size).toLocaleString(labels.locale)
    const range = fill(labels.numberRange, { min: shown(min), max: shown(HANDLING_LIMIT) })
    const before = draft?.before ?? value
    setDraft({ unit: unit.name, text, problem: isValid ? '' : range, before })
    if (isValid || value !== before) onChange(isValid ? typed : before)
  }

  return (
    <div className="ttr-setting">
      <span className="ttr-setting-name" data-wide="">
        {name}
      </span>
      <input
        type="range"
        className="ttr-slider"
        aria-label={name}
        aria-valuetext={`${rounded(value, 1)} ${units[0].name}`}
        min={min}
        max={usualMax}
        value={value}
        onChange={({ target }) => {
          setDraft(undefined)
          onChange(target.valueAsNumber)
        }}
      />
      {units.map((unit) => {
        const own = draft?.unit === unit.name ? draft : undefined
        return (
          <label key={unit.name} className="ttr-unit">
            <input
              type="number"
              className="ttr-number"
              aria-label={`${name}, ${unit.name}`}
              aria-invalid={Boolean(own?.problem)}
              aria-describedby={noteId}
              min={min / unit.size}
              max={HANDLING_LIMIT / unit.size}
              step="any"
              value={own?.text ?? rounded(value / unit.size, 1)}
              onChange={({ target }) => type(unit, target)}
              onBlur={() => setDraft(undefined)}
            />
            {unit.name}
          </label>
        )
      })}
      <div id={noteId} className="ttr-tip" aria-live="polite">
        {draft?.problem}
      </div>
    </div>
  )
}

interface ToggleProps {
  readonly name: string
  readonly isOn: boolean
  /** Makes it one of a group of radio buttons, rather than a checkbox. */
  readonly group?: string
  readonly onChange: (isOn: boolean) => void
}

export function Toggle({ name, isOn, group, onChange }: ToggleProps): ReactElement {
  return (
    <label className="ttr-setting">
      <span className="ttr-setting-name">{name}</span>
      <input
        type={group ? 'radio' : 'checkbox'}
        className="ttr-choice"
        name={group}
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  )
}
