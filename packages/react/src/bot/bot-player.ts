// Gives the engine's driver a store, a timer and a chooser.
import type { Action } from '@tetris/engine'
import { driveBot, type BotTurn } from '@tetris/engine/bot'
import { atThisInstant } from '../store/instant.js'
import type { GameSource, TetrisStoreState } from '../store/source.js'
import { setAlarm } from './alarm.js'
import { askForChoice, type Chooser } from './chooser.js'

export interface BotSettings {
  readonly piecesPerSecond: number
  readonly choose: Chooser
}

/** Plays a game with visible moves whenever it is playing, until the returned function is called. */
export function attachBot(store: GameSource, settings: () => BotSettings): () => void {
  let turn: BotTurn | null = null
  /** Set while a choice is awaited. */
  let thinking: AbortController | undefined
  let cancelAlarm: (() => void) | undefined
  /** The changes that the bot itself makes need no second look until all of them are made. */
  let isBusy = false

  function whileBusy<Result>(work: () => Result): Result {
    isBusy = true
    try {
      return work()
    } finally {
      isBusy = false
    }
  }

  function drive(act?: (action: Action) => void, choice?: readonly Action[], lateMs = 0): void {
    const asked = turn?.position
    const step = driveBot(turn, store.getState().game, settings().piecesPerSecond, choice)
    // Moves wait for the timer, so that the clock is brought up to date before them.
    const isPutOff = !act && step.actions.length > 0
    const waitMs = isPutOff ? 0 : step.waitMs
    if (!isPutOff) turn = step.turn
    cancelAlarm?.()
    if (waitMs < Infinity) cancelAlarm = setAlarm(store, waitMs, lateMs, wake)
    if (act && step.actions.length > 0) move(act, step.actions)
    else if (turn?.position !== asked) think()
  }

  function move(act: (action: Action) => void, actions: readonly Action[]): void {
    whileBusy(() => actions.forEach((action) => act(action)))
    if (!turn) drive()
  }

  function think(): void {
    thinking?.abort()
    if (!turn) return
    thinking = new AbortController()
    const { signal } = thinking
    askForChoice(settings().choose, turn.position, signal, (choice) => {
      const act = atThisInstant(store)
      // Catching up with the clock may have ended the turn.
      if (signal.aborted) return
      thinking = undefined
      drive(act, choice)
    })
  }

  function wake(lateMs: number): void {
    const act = whileBusy(() => atThisInstant(store, lateMs))
    drive(act, undefined, lateMs)
  }

  function follow({ game, cause }: TetrisStoreState): void {
    if (cause.type !== 'action' || game.events.some(({ type }) => type === 'start')) turn = null
    if (!isBusy) drive()
  }

  const unsubscribe = store.subscribe((state, before) => {
    if (state.game !== before.game) follow(state)
  })
  drive()
  return () => {
    unsubscribe()
    thinking?.abort()
    cancelAlarm?.()
  }
}
