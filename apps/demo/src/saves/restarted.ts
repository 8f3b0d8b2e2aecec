// A restart is one key away, so the game that it ends is set aside until another takes its place.
import { createPlayback, gameStats, parseReplay, reduce, serializeReplay } from '@tetris/engine'
import type { GameState, Replay } from '@tetris/engine'
import type { TetrisStore } from '@tetris/react'
import * as v from 'valibot'
import { create } from 'zustand'
import { readStored, STORAGE_KEY, writeStored, type Format } from '../storage/stored.js'

const KEY = `${STORAGE_KEY}:restarted`

/** A shorter game is a false start, which must not push out the long one before it. */
const FEWEST_PIECES = 10

const schema = v.strictObject({
  /** The address at which it was played. */
  address: v.string(),
  replay: v.string(),
})

const RESTARTED_FORMAT: Format<v.InferOutput<typeof schema>> = { version: 1, schema }

export interface Restarted {
  readonly address: string
  readonly replay: Replay
  /** Paused where the replay ends. */
  readonly game: GameState
}

function restartedOf(address: string, replay: Replay): Restarted {
  const game = reduce(createPlayback(replay).stateAt(replay.endMs), { type: 'pause' })
  return { address, replay, game }
}

function read(): Restarted | null {
  const { fields } = readStored(KEY, RESTARTED_FORMAT)
  try {
    return fields ? restartedOf(fields.address, parseReplay(fields.replay)) : null
  } catch {
    return null
  }
}

export const useRestarted = create<Restarted | null>(read)

function isWorthKeeping(game: GameState): boolean {
  return !game.ending && gameStats(game).pieces >= FEWEST_PIECES
}

function setAside(address: string, replay: Replay): void {
  useRestarted.setState(restartedOf(address, replay), true)
  // If storage refuses, the way back still lasts for this visit.
  writeStored(KEY, RESTARTED_FORMAT, { address, replay: serializeReplay(replay) })
}

/** Sets aside each game that a restart ends, until the returned function is called. */
export function followRestarts(store: TetrisStore, address: string): () => void {
  // By the time that a restart is heard of, the store has forgotten the game before it.
  let latest = store.getReplay()
  return store.subscribe(({ game }, { game: before }) => {
    const isRestart = game.status === 'ready' || game.events.some(({ type }) => type === 'start')
    if (isRestart && game !== before && isWorthKeeping(before)) setAside(address, latest)
    if (game.status !== before.status || gameStats(game).pieces !== gameStats(before).pieces) {
      latest = store.getReplay()
    }
  })
}

/** Brings back the game that was set aside. One that has been played since takes its place. */
export function undoRestart(store: TetrisStore, { address, game, replay }: Restarted): void {
  if (isWorthKeeping(store.getState().game)) setAside(address, store.getReplay())
  else {
    useRestarted.setState(null, true)
    if (readStored(KEY, RESTARTED_FORMAT).fields) localStorage.removeItem(KEY)
  }
  store.load(game, replay)
}
