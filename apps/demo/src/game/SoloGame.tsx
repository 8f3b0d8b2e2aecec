import { AutoSave, createTetrisStore, DefaultLayout, SoundEffects, Tetris } from '@tetris/react'
import { useTetris, type StorageProblem } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { STORAGE_KEY } from '../replays/best-results.js'
import { replayHref } from '../replays/replay-link.js'
import { useLeaveGuard } from '../routing/route.js'
import { useText } from '../text/text.js'
import { gameOptions, lookOf, type Scene } from './scene.js'

/** A seeded game can be rehearsed, so it is saved apart from those that count. */
const SEEDED_STORAGE_KEY = `${STORAGE_KEY}-seeded`

interface SoloGameProps {
  readonly scene: Scene
  readonly onBest: () => void
  readonly onStorageProblem: (problem: StorageProblem) => void
}

/** A game that survives a reload, and offers its replay when it ends. */
export function SoloGame({ scene, onBest, onStorageProblem }: SoloGameProps): ReactElement {
  const text = useText()
  const [options] = useState(() => gameOptions(scene))
  const [store] = useState(() => createTetrisStore(options))
  const status = useTetris(({ game }) => game.status, store)
  const [wasPlayed, setWasPlayed] = useState(false)
  const [isBest, setIsBest] = useState(false)
  const [isSaved, setIsSaved] = useState(true)
  const isSeeded = options.seed !== undefined

  // A save that has only been looked at is no reason to ask.
  const isInProgress = wasPlayed && status !== 'over'
  useLeaveGuard(() => (isInProgress ? (isSaved ? 'saved' : 'lost') : null))

  return (
    <div className="game">
      <Tetris
        {...lookOf(scene)}
        store={store}
        keys={scene.keys}
        onEvent={({ type }) => {
          if (type === 'start' || type === 'resume') setWasPlayed(true)
          if (type === 'start') setIsBest(false)
        }}
      >
        <DefaultLayout />
        {scene.sound && <SoundEffects />}
        <AutoSave
          storageKey={isSeeded ? SEEDED_STORAGE_KEY : STORAGE_KEY}
          onBest={() => {
            setIsBest(!isSeeded)
            onBest()
          }}
          onError={(problem) => {
            setIsSaved(false)
            onStorageProblem(problem)
          }}
        />
      </Tetris>
      <div className="toast" aria-live="polite">
        {status === 'over' && (
          <p>
            {isBest && (
              <strong>
                <Icon name="results" />
                {text.results.newBest}
              </strong>
            )}
            <a href={replayHref(store.getReplay())}>
              <Icon name="play" />
              {text.results.watch}
            </a>
          </p>
        )}
      </div>
    </div>
  )
}
