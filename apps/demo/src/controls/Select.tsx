import type { ReactElement } from 'react'

interface SelectProps<Value> {
  readonly label: string
  readonly values: readonly Value[]
  readonly value: Value
  readonly onChange: (value: Value) => void
  /** A value's name; the value itself by default. */
  readonly children?: (value: Value) => string
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { values, children: nameOf = String } = props
  return (
    <label className="row">
      {props.label}
      <select
        value={props.value}
        onChange={(event) => props.onChange(values[event.target.selectedIndex]!)}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {nameOf(value)}
          </option>
        ))}
      </select>
    </label>
  )
}
