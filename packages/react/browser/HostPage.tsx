// A deliberately awkward host: a long article with a form, two games, and StrictMode.
import { AutoSave, DefaultLayout, SoundEffects, Tetris, type TetrisProps } from '@tetris/react'
import { Fragment, StrictMode, useState, type ReactElement } from 'react'
import { PLACES } from './HostPlaces.js'

export interface HostOptions {
  /** For the first game. */
  readonly game?: TetrisProps
  readonly extras?: boolean
  /** Puts the first game behind an Open button. */
  readonly place?: keyof typeof PLACES
}

function Filler(): ReactElement {
  const lines = Array.from({ length: 60 }, (_, line) => (
    <p key={line}>Line {line} of the article</p>
  ))
  return <section>{lines}</section>
}

function Article({ game, extras, place }: HostOptions): ReactElement {
  const Place = place ? PLACES[place] : Fragment
  const [hasFirst, setHasFirst] = useState(true)
  const [comment, setComment] = useState('')
  return (
    <main>
      <h1>An article</h1>
      <form>
        <input aria-label="Comment" value={comment} onChange={(e) => setComment(e.target.value)} />
        <div id="box">
          {hasFirst && (
            <Place>
              <Tetris id="first" queue="OOOOOO" handling={{}} onEvent={() => {}} {...game}>
                <DefaultLayout />
                {extras && (
                  <>
                    <input aria-label="Name" />
                    <SoundEffects />
                    <AutoSave storageKey="host" />
                  </>
                )}
              </Tetris>
            </Place>
          )}
        </div>
        <button type="button" onClick={() => setHasFirst(!hasFirst)}>
          Toggle
        </button>
      </form>
      <Tetris id="second" aria-label="Second game" queue="OOOOOO" />
      <Filler />
    </main>
  )
}

export function HostPage(options: HostOptions): ReactElement {
  return (
    <StrictMode>
      <Article {...options} />
    </StrictMode>
  )
}
