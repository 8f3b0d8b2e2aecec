import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { Icon } from '../controls/Icon.js'
import type { Embedding } from '../embed/embed-code.js'
import { EmbedButton } from '../embed/EmbedButton.js'
import { useRoute } from '../routing/route.js'
import { ScreenLink } from '../routing/ScreenLink.js'
import { siblingsOf } from '../routing/sections.js'
import { useText } from '../text/text.js'
import { focusGame, focusGameUnlessChoosing, forwardKey } from './focus.js'
import { extendWait } from './mark-playing.js'
import { OPTIONS_ID } from './MenuButton.js'

interface GameScreenProps {
  readonly title: string
  readonly intro: string
  /** The choices in a few words, for the button that opens them on a narrow screen. */
  readonly summary: string
  /** A second line for that button. */
  readonly note?: string
  readonly options: ReactNode
  /** Whether one choice is all that the sheet is opened for. */
  readonly closesOnChange?: boolean
  readonly embedding?: Embedding
  /** Keeps the rest of the site from fading while the game runs. */
  readonly isUntimed?: boolean
  readonly children: ReactNode
}

/** A game and its options: a panel beside it, or a sheet over it on a narrow screen. */
export function GameScreen(props: GameScreenProps): ReactElement {
  const text = useText()
  const route = useRoute()
  const panel = useRef<HTMLElement>(null)
  const siblings = siblingsOf(route.screen)

  useEffect(() => {
    if (props.closesOnChange) panel.current?.hidePopover()
    focusGameUnlessChoosing()
  }, [route, props.closesOnChange])

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (forwardKey(event)) panel.current?.hidePopover()
    }
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [])

  return (
    <main className="game-screen" data-untimed={props.isUntimed}>
      <h1 className="visually-hidden">{props.title}</h1>
      <div className="summary">
        <button type="button" popoverTarget={OPTIONS_ID}>
          <span>
            {props.summary}
            {props.note && <small>{props.note}</small>}
          </span>
          <Icon name="more" />
        </button>
      </div>
      <section
        ref={panel}
        id={OPTIONS_ID}
        className="panel"
        popover="auto"
        aria-label={text.options}
        onToggle={(event) => {
          if (event.target === panel.current && event.newState === 'closed') focusGame()
        }}
      >
        {siblings.length > 1 && (
          <div className="tabs">
            {siblings.map((screen) => (
              <ScreenLink key={screen} screens={[screen]}>
                {text.screens[screen]}
              </ScreenLink>
            ))}
          </div>
        )}
        <div>
          <p className="title" aria-hidden>
            {props.title}
          </p>
          <p className="intro">{props.intro}</p>
        </div>
        {props.options}
        <div className="actions">
          {props.embedding && <EmbedButton embedding={props.embedding} />}
          <button className="button primary done" popoverTarget={OPTIONS_ID}>
            {text.done}
          </button>
        </div>
      </section>
      <div className="stage" onPointerDownCapture={extendWait}>
        {props.children}
      </div>
    </main>
  )
}
