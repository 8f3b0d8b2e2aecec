import type { ReactElement, ReactNode } from 'react'
import { focusGame } from '../game/focus.js'
import { hrefTo, useRouter, type Route } from './route.js'
import type { Screen } from './sections.js'

interface ScreenLinkProps {
  /** It leads to whichever of these was seen last, as it was left; at first, to the first. */
  readonly screens: readonly Screen[]
  readonly children: ReactNode
}

export function ScreenLink({ screens, children }: ScreenLinkProps): ReactElement {
  const { route, latest } = useRouter()
  const isCurrent = screens.includes(route.screen)

  function destination(): Pick<Route, 'screen' | 'params'> {
    if (isCurrent) return route
    const screen = screens[0]!
    // Settings opens on the controls of the version that is being played.
    if (screen === 'settings') return { screen, params: { version: route.params.version } }
    const seen = screens.flatMap((name) => latest[name] ?? [])
    return seen.sort((a, b) => b.navigationId - a.navigationId)[0] ?? { screen, params: {} }
  }

  const { screen, params } = destination()
  return (
    <a
      href={hrefTo(screen, params)}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={(event) => {
        if (!isCurrent || event.ctrlKey || event.metaKey) return
        event.preventDefault()
        focusGame()
      }}
    >
      {children}
    </a>
  )
}
