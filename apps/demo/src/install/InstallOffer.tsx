import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { useText } from '../text/text.js'
import { useOffers } from './updates.js'

export function InstallOffer(): ReactElement | null {
  const text = useText().install
  const { install, isOfflineReady } = useOffers()
  if (!isOfflineReady) return null
  return (
    <section className="card stack">
      <h2>{text.title}</h2>
      <p className="intro">{text.offline}</p>
      {install ? (
        <button className="button primary" onClick={install}>
          <Icon name="download" />
          {text.install}
        </button>
      ) : (
        <small>{text.byMenu}</small>
      )}
    </section>
  )
}
