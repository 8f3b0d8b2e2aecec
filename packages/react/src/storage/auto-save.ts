import {
  createGame,
  fingerprint,
  formerRules,
  gameOptions,
  gameStats,
  isUnderWay,
} from '@tetris/engine'
import type { GameEvent, GameState, Replay } from '@tetris/engine'
import { guarded } from '../store/guarded.js'
import { resultOf, type Standing } from '../store/result.js'
import { newEvents, type TetrisStoreState } from '../store/source.js'
import type { TetrisStore } from '../store/store.js'
import { rankResult, type BestResult } from './best-results.js'
import { pausedAtEnd, type Entry } from './entry.js'
import { createGameSlot, type GameSlot } from './game-slot.js'
import { gameKeyIn, rulesToRead, type KeyUnder } from './keys.js'
import { askToPersist } from './persistence.js'
import type { Report } from './slot.js'

/**
 * A game is saved on a pause and on leaving. Against a crash it is also saved at a lock, at most
 * this often; less often as it grows, because each save writes the whole replay.
 */
const SAVE_EVERY_MS = 5000

/** What only a player causes. A game that is left to fall is not being played. */
const MOVES: readonly GameEvent['type'][] = ['start', 'move', 'turn', 'hold', 'drop']

/** A game of this mode that another tab's has displaced. */
export interface OtherGame {
  readonly game: GameState
  /** Changes places with the game on screen. */
  readonly open: () => void
  readonly discard: () => void
}

export interface AutoSaveListeners {
  readonly report: Report
  /** The game on the screen is in storage, or has no need to be. */
  readonly onSafe: () => void
  readonly keepsBest: () => boolean
  readonly onBest: (best: BestResult) => void
  readonly onOtherGame: (other: OtherGame | undefined) => void
}

/** Keeps a store's game and its best results, until the returned function is called. */
export function attachAutoSave(
  store: TetrisStore,
  storageKey: string,
  { report, onSafe, onBest, onOtherGame, keepsBest }: AutoSaveListeners,
): () => void {
  const present = (): GameState => store.getState().game
  const keyOf = (game: GameState): KeyUnder => gameKeyIn(store, storageKey, game)
  /** The key of the mode that is played. The slot has another while its game is inherited. */
  let modeKey: string
  /** The keys of the games that count as this mode's: its own, and those of its former rules. */
  let keysOfMode: string[]
  let slot = openMode(present())
  let playedAt: number | undefined = Date.now()
  let isCurrent: boolean | undefined = true
  const entryOf = (replay: Replay): Entry => ({ replay, date: playedAt, isCurrent })
  let nextSaveMs = 0
  let hasUnsavedPlay = isUnderWay(present())
  /** A game that began before its key came, as on a sign-in, leaves that key's saved game in place. */
  let isGuest =
    hasUnsavedPlay &&
    gameStats(present()).pieces > 0 &&
    slot.others(store.getReplay()).some(([, { key }]) => key === slot.key)
  /** Set while the load that is to come is of the saved game, which needs no saving. */
  let isTakingUp = false
  /** Another tab's game that came in while this one was idle, until it is played here. */
  let borrowed: Entry | undefined
  let finished: BestResult | undefined

  function openMode(game: GameState): GameSlot {
    const own = gameOptions(game).rules
    const keyUnder = keyOf(game)
    const rules = rulesToRead(own, keyUnder)
    modeKey = keyUnder()
    keysOfMode = [own, rules, formerRules(own)].map(keyUnder)
    return createGameSlot(keyUnder(rules), rules, report)
  }

  /** The player's present handling outranks that of the day that it was saved. */
  function show(entry: Entry): void {
    const { replay } = entry
    const game = pausedAtEnd(replay)
    if (game.ending) return void (isTakingUp = false)
    const { handling } = present()
    isCurrent = entry.isCurrent
    store.load(game, replay)
    store.getState().dispatch({ type: 'setHandling', handling })
  }

  function notePlay(): void {
    borrowed = undefined
    playedAt = Date.now()
    hasUnsavedPlay = true
  }

  function save(replay = store.getReplay()): void {
    nextSaveMs = replay.endMs + Math.max(SAVE_EVERY_MS, replay.endMs / 20)
    const entry = entryOf(replay)
    if (!(isGuest && slot.hasChanged() ? slot.displace(entry) : slot.write(entry))) return
    hasUnsavedPlay = false
    onSafe()
    // Only the tab that wrote may tidy. Another hears of each key apart, and so too early.
    if (present().status !== 'playing' && !slot.hasChanged()) slot.tidy(replay)
    if (replay.inputs.length > 1) askToPersist()
  }

  function offerOtherGame(): void {
    if (present().status === 'playing') return
    const [entry, own] = slot.others(store.getReplay())[0] ?? []
    onOtherGame(
      entry && {
        game: pausedAtEnd(entry.replay),
        open() {
          if (!isUnderWay(present()) || slot.displace(entryOf(store.getReplay()))) show(entry)
        },
        discard() {
          own!.remove()
          offerOtherGame()
        },
      },
    )
  }

  /** An idle tab shows what another has saved, so that it is not played on from an old copy. */
  function takeUpSaved(isFromOtherTab = true): void {
    const { game, countdown } = store.getState()
    const isIdle = game.status === 'ready' ? !countdown : game.status === 'paused' && !isGuest
    if (isIdle && hasUnsavedPlay) save()
    const saved = isIdle && !hasUnsavedPlay && slot.hasChanged() && slot.open()
    if (!saved) return offerOtherGame()
    isTakingUp = true
    playedAt = saved.date
    if (isFromOtherTab) borrowed = saved
    show(saved)
  }

  function rank(game: GameState, replay: Replay): Standing | undefined {
    if (!keepsBest()) return undefined
    finished = { result: resultOf(game), replay, date: Date.now() }
    return rankResult(storageKey, { ...finished, isCurrent }, game, report)
  }

  function finish(): void {
    slot.clear(store.getReplay())
    slot.tidy(store.getReplay())
    hasUnsavedPlay = false
    onSafe()
    offerOtherGame()
    if (!finished || !store.getState().standing?.isNewBest) return
    askToPersist()
    onBest(finished)
  }

  /** A saved game goes on under the rules that it had. The next must have them as since corrected. */
  function hasOutdatedRules(game: GameState): boolean {
    const wanted = createGame(store.getOptions())
    const isAsWanted =
      keyOf(game)() === modeKey && fingerprint(game.goal) === fingerprint(wanted.goal)
    return !isAsWanted && keyOf(wanted)() === modeKey
  }

  function followAction(state: TetrisStoreState, before: TetrisStoreState): void {
    const { game, countdown } = state
    const types = newEvents(state, before).map(({ type }) => type)
    if (types.includes('start') || countdown) {
      if (slot.key !== modeKey) {
        // The new game replaces the inherited one, under a key of its own.
        if (!borrowed) slot.clear(store.getReplay())
        slot = createGameSlot(modeKey, game.rules, report)
        borrowed = undefined
      }
      if (hasOutdatedRules(game)) {
        store.reset()
        return state.dispatch({ type: 'start' })
      }
    }
    if (types.includes('start')) {
      isCurrent = true
      // The player may have meant to restart the game that this tab had before.
      if (borrowed) slot.displace(borrowed)
      isGuest = false
    }
    if (MOVES.some((type) => types.includes(type))) notePlay()
    if (types.includes('gameOver')) return finish()
    const isDue = types.includes('lock') && gameStats(game).timeMs >= nextSaveMs
    if (types.includes('start') || types.includes('pause') || isDue) save()
    if (types.includes('pause')) takeUpSaved()
  }

  function followReplacement({ game, cause }: TetrisStoreState, before: GameState): void {
    const isSaved = isTakingUp
    const key = keyOf(game)()
    const isOtherMode = cause.type === 'reset' ? key !== modeKey : !keysOfMode.includes(key)
    const isLeft = isOtherMode || game.status === 'ready'
    if (isLeft && before.status === 'playing') save(store.getReplay(before))
    if (isOtherMode) {
      slot = openMode(game)
      borrowed = undefined
    }
    if (!isSaved) isCurrent = key === modeKey
    isTakingUp = isGuest = hasUnsavedPlay = false
    if (!isSaved && isUnderWay(game)) {
      notePlay()
      save()
    } else onSafe()
    if (isOtherMode && cause.type === 'reset') takeUpSaved(false)
    else offerOtherGame()
  }

  function saveIfPlaying(): void {
    // It may end the game.
    store.catchUp()
    if (present().status === 'playing') save()
  }

  const unsubscribe = store.subscribe((state, before) => {
    if (state.game === before.game) return
    if (state.cause.type === 'action') followAction(state, before)
    else followReplacement(state, before.game)
  })
  const unconfigure = store.configure({ rank })
  guarded(() => takeUpSaved(false))
  const listening = new AbortController()
  const { signal } = listening
  addEventListener('pagehide', saveIfPlaying, { signal })
  addEventListener('storage', ({ key }) => key?.startsWith(slot.key) && takeUpSaved(), { signal })
  // A page that was frozen has missed the events of storage.
  const onVisibility = (): void => (document.hidden ? saveIfPlaying() : takeUpSaved())
  document.addEventListener('visibilitychange', onVisibility, { signal })
  return () => {
    saveIfPlaying()
    unsubscribe()
    unconfigure()
    listening.abort()
  }
}
