// A new release is fetched in the background and then waits: until every tab has been closed, or
// the visitor asks for it on a page without a game. Nothing else ever reloads a page.
import { registerSW } from 'virtual:pwa-register'
import { create } from 'zustand'

/** Chromium's offer to install the site, which TypeScript's DOM library lacks. */
interface InstallPrompt extends Event {
  readonly prompt: () => Promise<unknown>
}

interface Offers {
  /** Present while the browser would install the site. */
  readonly install?: () => void
  /** Present while a new release is waiting. */
  readonly update?: () => void
  readonly isOfflineReady: boolean
}

export const useOffers = create<Offers>(() => ({ isOfflineReady: false }))

export function followUpdates(): void {
  let wasAskedHere = false
  const activate = registerSW({
    onRegisteredSW: () => {
      void navigator.serviceWorker.ready.then(() => useOffers.setState({ isOfflineReady: true }))
    },
    onNeedRefresh: () =>
      useOffers.setState({
        update() {
          wasAskedHere = true
          void activate()
        },
      }),
    // Every tab hears this, and one that did not ask may be in the middle of a game.
    onNeedReload: () => {
      if (wasAskedHere) location.reload()
      else useOffers.setState({ update: () => location.reload() })
    },
  })

  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would come up over the touch buttons.
    event.preventDefault()
    useOffers.setState({
      install() {
        useOffers.setState({ install: undefined })
        void (event as InstallPrompt).prompt()
      },
    })
  })
}
