import type { ReactElement } from 'react'

export interface SelectProps<Value> {
  readonly label: string
  readonly value: Value
  readonly options: readonly (readonly [value: Value, text: string])[]
  /** Without it, the choice is only shown. */
  readonly onChange?: (value: Value) => void
}

export function Select<Value extends string | number | boolean>(
  props: SelectProps<Value> & { readonly className?: string },
): ReactElement {
  const { label, className = 'ttr-button', value, options, onChange } = props
  return (
    <select
      className={className}
      aria-label={label}
      disabled={!onChange}
      value={String(value)}
      onChange={({ target }) => onChange?.(options[target.selectedIndex]![0])}
    >
      {options.map(([option, text]) => (
        <option key={String(option)} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  )
}
