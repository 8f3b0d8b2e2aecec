import type { ReactElement } from 'react'
import { useSettings } from '../context/settings.js'
import { formatNumber } from '../labels/figures.js'

/** The seconds before play, over a field that can already be studied. */
export function Countdown({ seconds }: { readonly seconds: number }): ReactElement {
  const { labels } = useSettings()
  return (
    <div className="ttr-screen" data-screen="countdown" role="timer" aria-live="assertive">
      <div key={seconds} className="ttr-count">
        {formatNumber(seconds, labels.locale)}
      </div>
    </div>
  )
}
