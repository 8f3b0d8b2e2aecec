import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react'
import { Icon } from '../controls/Icon.js'
import type { Embedding } from '../embed/embed-code.js'
import { EmbedButton } from '../embed/EmbedButton.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'
import { focusGame, focusGameUnlessChoosing, forwardKey } from './focus.js'

interface GameScreenProps {
  readonly title: string
  readonly intro: string
  /** The choices in a few words, for the button that opens them on a narrow screen. */
  readonly summary: string
  readonly options: ReactNode
  /** Whether one choice is all that the sheet is opened for. */
  readonly closesOnChange?: boolean
  readonly embedding: Embedding
  readonly children: ReactNode
}

/** A game and its options: a panel beside it, or a sheet over it on a narrow screen. */
export function GameScreen(props: GameScreenProps): ReactElement {
  const text = useText()
  const route = useRoute()
  const panel = useRef<HTMLElement>(null)
  const panelId = useId()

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
    <main className="game-screen" data-screen={route.screen}>
      <h1 className="summary">
        <button type="button" popoverTarget={panelId}>
          <span>{props.summary}</span>
          <Icon name="more" />
        </button>
      </h1>
      <section
        ref={panel}
        id={panelId}
        className="panel"
        popover="auto"
        aria-label={text.options}
        onToggle={(event) => {
          if (event.target === panel.current && event.newState === 'closed') focusGame()
        }}
      >
        <div>
          <h1>{props.title}</h1>
          <p className="intro">{props.intro}</p>
        </div>
        {props.options}
        <div className="actions">
          <EmbedButton embedding={props.embedding} />
          <button type="button" className="button primary done" popoverTarget={panelId}>
            {text.done}
          </button>
        </div>
      </section>
      <div className="stage">{props.children}</div>
    </main>
  )
}
