import { useId, type ReactElement, type ReactNode } from 'react'

interface ChoiceProps<Value> {
  readonly legend: string
  readonly values: readonly Value[]
  readonly value: Value
  readonly onChange: (value: Value) => void
  readonly columns: number
  /** Draws one value's tile. */
  readonly children: (value: Value) => ReactNode
}

/** Radio buttons, drawn as tiles. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const name = useId()
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div className="tiles" data-columns={props.columns}>
        {props.values.map((value) => (
          <label key={value} className="tile">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
