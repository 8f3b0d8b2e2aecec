import { createGame, fingerprint, gameOptions, gameStats, isUnderWay } from '@tetris/engine'
import type { GameEvent, GameState, Replay, Rules } from '@tetris/engine'
import { guarded } from '../store/guarded.js'
import { resultOf, type Standing } from '../store/result.js'
import { newEvents, type TetrisStoreState } from '../store/source.js'
import type { TetrisStore } from '../store/store.js'
import { rankResult, type BestResult } from './best-results.js'
import { pausedAtEnd, type Entry } from './entry.js'
import { createGameSlot, type GameSlot } from './game-slot.js'
import { earlierRules, gameKeyIn, inheritedRules, type KeyUnder } from './keys.js'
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
  readonly onOtherGame: (other: OtherGame | undefined) => void
}

/** What the host wants of best results. It may change at any time. */
export interface BestSettings {
  readonly keepsBest: boolean
  readonly onBest: ((best: BestResult) => void) | undefined
}

/** Keeps a store's game and its best results, until the returned function is called. */
export function attachAutoSave(
  store: TetrisStore,
  storageKey: string,
  settings: { readonly current: BestSettings },
  { report, onSafe, onOtherGame }: AutoSaveListeners,
): () => void {
  const present = (): GameState => store.getState().game
  const keyOf = (game: GameState): KeyUnder => gameKeyIn(store, storageKey, game)
  const rulesOf = (game: GameState): Rules => gameOptions(game).rules
  const wanted = (): GameState => createGame(store.getOptions())
  /** Every game is kept under the key of its own rules. */
  const slotOf = (game: GameState, rules = rulesOf(game)): GameSlot =>
    createGameSlot(keyOf(game)(rules), rules, report)
  /** Those of the mode that is played. The game and the slot have others while it is inherited. */
  let modeRules: Rules
  let modeKey: string
  let slot = openMode(present())
  let playedAt: number | undefined = Date.now()
  let isCurrent: boolean | undefined = isAsWanted(present())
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

  /** Whether it has the rules and goal that the store would give a new game. */
  function isAsWanted(game: GameState): boolean {
    const { rules, goal } = wanted()
    return fingerprint([rules, goal]) === fingerprint([rulesOf(game), game.goal])
  }

  /** The store's rules for a game that has them as release 1.1 did, and its own for any other. */
  function modeRulesOf(game: GameState): Rules {
    const { rules } = wanted()
    const keyUnder = keyOf(game)
    const isOfMode = earlierRules(rules, keyUnder).map(keyUnder).includes(keyUnder())
    return isOfMode ? rules : rulesOf(game)
  }

  function openMode(game: GameState): GameSlot {
    modeRules = modeRulesOf(game)
    modeKey = keyOf(game)(modeRules)
    const own = slotOf(game)
    if (game.status !== 'ready' || own.hasChanged()) return own
    return slotOf(game, inheritedRules(modeRules, keyOf(game)))
  }

  /** A game replaces the one before it even where one of the two is inherited, under another key. */
  function moveSlotTo(game: GameState): void {
    if (keyOf(game)() === slot.key) return
    if (!borrowed) slot.clear(store.getReplay())
    slot = slotOf(game)
    borrowed = undefined
  }

  /** The player's present handling outranks that of the day that it was saved. */
  function show(entry: Entry, isSaved = false): void {
    const game = pausedAtEnd(entry.replay)
    if (game.ending) return
    const { handling } = present()
    isTakingUp = isSaved
    isCurrent = entry.isCurrent
    store.load(game, entry.replay)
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
    // Two tabs may have left one game under today's rules, and one under those of release 1.1.
    const beside = [modeRules, ...earlierRules(modeRules, keyOf(present()))]
      .map((rules) => slotOf(present(), rules))
      .filter(({ key }) => key !== slot.key)
    const [entry, own] =
      [slot, ...beside]
        .flatMap((each) => each.others(store.getReplay()))
        .find(([{ isCurrent }, { key }]) => !isCurrent || key.startsWith(modeKey)) ?? []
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
    playedAt = saved.date
    if (isFromOtherTab) borrowed = saved
    show(saved, true)
  }

  function rank(game: GameState, replay: Replay): Standing | undefined {
    // First, since the result may need the save's room, and may fail to be kept even so.
    slot.clear(replay)
    onSafe()
    if (!settings.current.keepsBest) return undefined
    finished = { result: resultOf(game), replay, date: Date.now() }
    return rankResult(storageKey, { ...finished, isCurrent }, game, modeRules, report)
  }

  function finish(replay: Replay): void {
    slot.clear(replay)
    slot.tidy(replay)
    hasUnsavedPlay = false
    offerOtherGame()
    if (!finished || !store.getState().standing?.isNewBest) return
    askToPersist()
    settings.current.onBest?.(finished)
  }

  function followAction(state: TetrisStoreState, before: TetrisStoreState): void {
    const { game, countdown } = state
    const types = newEvents(state, before).map(({ type }) => type)
    const isStart = types.includes('start')
    if (isStart || countdown) {
      // A saved game goes on under the rules that it had. The next has them as since corrected.
      const isOutdated = !isAsWanted(game) && keyOf(wanted())() === modeKey
      moveSlotTo(isOutdated ? wanted() : game)
      if (isOutdated) {
        store.reset()
        return state.dispatch({ type: 'start' })
      }
    }
    if (isStart) {
      isCurrent = true
      // The player may have meant to restart the game that this tab had before.
      if (borrowed) slot.displace(borrowed)
      isGuest = false
    }
    if (MOVES.some((type) => types.includes(type))) notePlay()
    if (types.includes('gameOver')) return finish(store.getReplay())
    const isDue = types.includes('lock') && gameStats(game).timeMs >= nextSaveMs
    // A host may change a paused game, as a shop between levels does.
    const isChangeInPause = game.status === 'paused' && types.length > 0
    if (isStart || isChangeInPause || isDue) save()
    if (types.includes('pause')) takeUpSaved()
  }

  function followReplacement({ game, cause }: TetrisStoreState, before: GameState): void {
    const isSaved = isTakingUp
    const isOtherMode = keyOf(game)(modeRulesOf(game)) !== modeKey
    const isLeft = isOtherMode || game.status === 'ready'
    if (isLeft && before.status === 'playing') save(store.getReplay(before))
    if (isOtherMode) {
      slot = openMode(game)
      borrowed = undefined
    }
    if (!isSaved) isCurrent = isAsWanted(game)
    isTakingUp = isGuest = hasUnsavedPlay = false
    if (!isSaved && isUnderWay(game)) {
      notePlay()
      moveSlotTo(game)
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
    if (state.cause.type !== 'action') followReplacement(state, before.game)
    // An action that was queued ahead of the saved game's load must not be saved over it.
    else if (!isTakingUp) followAction(state, before)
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
