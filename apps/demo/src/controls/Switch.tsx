import type { ReactElement } from 'react'

interface SwitchProps {
  readonly label: string
  readonly detail: string
  readonly isOn: boolean
  readonly onChange: (isOn: boolean) => void
}

export function Switch({ label, detail, isOn, onChange }: SwitchProps): ReactElement {
  return (
    <label className="row">
      <span>
        {label} <small>{detail}</small>
      </span>
      <input
        type="checkbox"
        className="switch"
        checked={isOn}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  )
}
