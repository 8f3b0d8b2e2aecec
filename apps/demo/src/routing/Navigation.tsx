import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { focusGame } from '../game/focus.js'
import { useText } from '../text/text.js'
import { hrefTo, useRouter, type Params, type Screen } from './route.js'

const TABS = ['play', 'versus', 'watch', 'practice', 'results', 'settings'] as const

export function Navigation(): ReactElement {
  const text = useText()
  const { route, latest } = useRouter()

  function paramsOf(screen: Screen): Params | undefined {
    if (screen === route.screen) return route.params
    return screen === 'settings' ? { version: route.params.version } : latest[screen]
  }

  return (
    <header className="masthead">
      <p className="brand">
        <img src="icon.svg" alt="" width={26} height={26} />
        <strong>{text.labels.title}</strong>
        <span>{text.tagline}</span>
      </p>
      <nav>
        {TABS.map((screen) => (
          <a
            key={screen}
            href={hrefTo(screen, paramsOf(screen))}
            aria-current={screen === route.screen ? 'page' : undefined}
            onClick={(event) => {
              if (screen !== route.screen || event.ctrlKey || event.metaKey) return
              event.preventDefault()
              focusGame()
            }}
          >
            <Icon name={screen} />
            {text.screens[screen]}
          </a>
        ))}
      </nav>
    </header>
  )
}
