import { useId, type ReactElement, type ReactNode } from 'react'

interface ChoiceProps<Value> {
  readonly legend: string
  /** For a choice that refines the one above it, whose legend serves for both. */
  readonly hidesLegend?: boolean
  readonly values: readonly Value[]
  readonly value: Value | undefined
  readonly onChange: (value: Value) => void
  /** A joined row, a row of separate chips, a grid of two columns, or a grid of pictures. */
  readonly look: 'segments' | 'chips' | 'tiles' | 'gallery'
  /** Draws one value; by default, as it is. */
  readonly children?: (value: Value) => ReactNode
}

/** A group of radio buttons. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const name = useId()
  return (
    <fieldset>
      <legend className={props.hidesLegend ? 'visually-hidden' : 'legend'}>{props.legend}</legend>
      <div className={props.look}>
        {props.values.map((value) => (
          <label key={value} className="choice" data-value={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.children?.(value) ?? value}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
