import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { useText } from '../text/text.js'

export const OPTIONS_ID = 'options'

/** On a phone, the way to the options and the navigation from a game that never stops. */
export function MenuButton(): ReactElement {
  return (
    <button className="button menu" popoverTarget={OPTIONS_ID}>
      <Icon name="menu" />
      <span>{useText().menu}</span>
    </button>
  )
}
