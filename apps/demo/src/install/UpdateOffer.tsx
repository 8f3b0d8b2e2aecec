import type { ReactElement } from 'react'
import { useText } from '../text/text.js'
import { useOffers } from './updates.js'

export function UpdateOffer(): ReactElement | null {
  const { install } = useText()
  const update = useOffers((offers) => offers.update)
  if (!update) return null
  return (
    <p className="offer" role="status">
      {install.updateReady}
      <button className="button primary" onClick={update}>
        {install.update}
      </button>
    </p>
  )
}
