import type { ReactElement } from 'react'
import { Select as PlainSelect, type SelectProps } from '../forms/Select.js'

interface RoomSelectProps<Value> extends SelectProps<Value> {
  /** Leaves the label to screen readers, where the options explain themselves. */
  readonly isBare?: boolean
}

export function Select<Value extends string | number | boolean>(
  props: RoomSelectProps<Value>,
): ReactElement {
  const select = <PlainSelect {...props} className="ttr-room-input ttr-select" />
  if (props.isBare) return select
  return (
    <label className="ttr-room-label">
      {props.label}
      {select}
    </label>
  )
}
