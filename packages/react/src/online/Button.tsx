import type { ReactElement } from 'react'
import { Button as PlainButton, type ButtonProps } from '../forms/Button.js'

export function Button(props: ButtonProps): ReactElement {
  return <PlainButton className="ttr-room-button" {...props} />
}
