import { createContext, useContext, useMemo, useSyncExternalStore, type Context } from 'react'
import type { GameSource, TetrisStoreState } from '../store/source.js'
import type { TetrisStore } from '../store/store.js'

export const GameContext: Context<GameSource | null> = createContext<GameSource | null>(null)

/** @param user The component or hook to name if there is no game. */
export function useGameSource(user: string, given?: GameSource): GameSource {
  const enclosing = useContext(GameContext)
  const store = given ?? enclosing
  if (store) return store
  const remedies =
    process.env.NODE_ENV === 'production'
      ? ''
      : ', or be given a store if it takes one. To draw without a game, use <BoardView> or <PieceView>'
  throw new Error(`${user} must be used inside <Tetris>${remedies}.`)
}

/** For a part that reads no store itself. In production, the parts within it give the error. */
export function useInsideGame(user: string): void {
  // oxlint-disable-next-line react-hooks/rules-of-hooks -- the condition is a build's constant
  if (process.env.NODE_ENV !== 'production') useGameSource(user)
}

/** For what loads and records, which a seat of a match and a replay cannot. */
export function useSoloStore(user: string, given?: TetrisStore): TetrisStore {
  const store = useGameSource(user, given)
  if ('load' in store) return store as TetrisStore
  throw new Error(`${user} works only inside <Tetris>.`)
}

/** React asks for one state's value more than once, and must get the same object each time. */
function oncePerState<Value>(
  selector: (state: TetrisStoreState) => Value,
): (state: TetrisStoreState) => Value {
  let seen: TetrisStoreState | undefined
  let value: Value
  return (state) => {
    if (state !== seen) value = selector(state)
    seen = state
    return value
  }
}

/**
 * Reads the enclosing game, or `store` from outside it, and renders again when the value changes.
 * A selector that builds a new object is safe, but renders on every action.
 *
 * @example
 * const score = useTetris(({ game }) => game.score)
 */
export function useTetris<Value>(
  selector: (state: TetrisStoreState) => Value,
  store?: GameSource,
): Value {
  const { subscribe, getState, getInitialState } = useGameSource('useTetris', store)
  // Not zustand's own hook, whose default import of React keeps all of Preact's in the script tag.
  const [now, atFirst] = useMemo(() => {
    const select = oncePerState(selector)
    return [() => select(getState()), () => select(getInitialState())]
  }, [selector, getState, getInitialState])
  return useSyncExternalStore(subscribe, now, atFirst)
}
