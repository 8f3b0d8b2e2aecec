import { gameStats } from '@tetris/engine'
import { AutoSave, createTetrisStore, DefaultLayout, keyName, SoundEffects } from '@tetris/react'
import { Tetris, useTetris, useUndoRestart, type StorageProblem } from '@tetris/react'
import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react'
import { replayButtons } from '../replays/replay-link.js'
import { playedGameOf } from '../results/played-game.js'
import { keepGames } from '../results/recent-games.js'
import { useLeaveGuard } from '../routing/route.js'
import { migrateRestarted } from '../saves/restarted.js'
import { SEEDED_STORAGE_KEY } from '../saves/saved-games.js'
import { UndoRestart } from '../saves/UndoRestart.js'
import { STORAGE_KEY } from '../storage/stored.js'
import { markPlaying } from './mark-playing.js'
import { allOptions, lookOf, type GameConfig } from './config.js'

interface SoloGameProps {
  readonly config: GameConfig
  /** Tells this game's setup from every other. */
  readonly address: string
  readonly onBest: () => void
  readonly onStorageProblem: (problem: StorageProblem) => void
}

/** A game that survives a reload and a restart, and goes into Results when it ends. */
export function SoloGame(props: SoloGameProps): ReactElement {
  const { config, address, onBest, onStorageProblem } = props
  const [store] = useState(() => createTetrisStore(allOptions(config)))
  const status = useTetris(({ game }) => game.status, store)
  const { restarted, undoRestart, setAside } = useUndoRestart(store, STORAGE_KEY)
  const [wasPlayed, setWasPlayed] = useState(false)
  const [isSaved, setIsSaved] = useState(true)
  const isSeeded = config.options.seed !== undefined

  useEffect(() => migrateRestarted(address, setAside), [address, setAside])
  // A game that is saved is offered again, so only one that would be lost is a reason to ask.
  useLeaveGuard(() => wasPlayed && status !== 'over' && !isSaved)

  function onKeyDown(event: KeyboardEvent): void {
    if (!restarted || !(event.ctrlKey || event.metaKey) || keyName(event) !== 'z') return
    event.preventDefault()
    undoRestart()
  }

  return (
    <>
      <div className="game">
        <Tetris
          {...lookOf(config)}
          {...config.input}
          store={store}
          onStatusChange={markPlaying}
          onKeyDown={onKeyDown}
          onEvent={({ type }) => {
            if (type === 'start' || type === 'resume') setWasPlayed(true)
          }}
          onGameOver={(_, game, replay) => {
            if (isSeeded || gameStats(game).pieces === 0) return
            keepGames([playedGameOf(replay, Date.now())], onStorageProblem)
          }}
          {...replayButtons(config.rules)}
        >
          <DefaultLayout />
          {config.sound && <SoundEffects />}
          <AutoSave
            storageKey={isSeeded ? SEEDED_STORAGE_KEY : STORAGE_KEY}
            keepsBest={!isSeeded}
            onBest={onBest}
            onError={(problem) => {
              setIsSaved(false)
              onStorageProblem(problem)
            }}
          />
        </Tetris>
      </div>
      {restarted && <UndoRestart game={restarted} onUndo={undoRestart} />}
    </>
  )
}
