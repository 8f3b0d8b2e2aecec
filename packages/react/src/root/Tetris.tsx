import type { GameEvent, GameOptions, GameState } from '@tetris/engine'
import { forwardRef, useEffect, useState, type ReactNode } from 'react'
import type { KeyMap } from '../input/keys.js'
import { announcement } from '../labels/speech.js'
import { useTetris } from '../context/game.js'
import { guarded } from '../store/guarded.js'
import { resultOf, type GameResult } from '../store/result.js'
import { createTetrisStore, type TetrisStore } from '../store/store.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { checkObjectWith } from '../view/check-props.js'
import { DefaultLayout } from '../parts/Layout.js'
import { useResolvedSettings, type PresentationProps } from './presentation.js'
import { useHandling } from '../context/use-handling.js'
import { useLatest } from '../context/use-latest.js'
import { Widget, type FocusProps } from './Widget.js'

/**
 * The props of `<Tetris>`. `rules`, `seed`, `board`, `queue`, `level` and `goal` are initial
 * values: to change one, give the element a new `key`. The rest are live.
 */
export interface TetrisProps
  extends GameOptions, PresentationProps, FocusProps, Omit<DivProps, 'autoFocus'> {
  /** A store from `createTetrisStore`, to drive the game from outside. Its options then apply. */
  readonly store?: TetrisStore
  /** Keys for any of the controls; the others keep theirs. */
  readonly keys?: Partial<KeyMap>
  /** Shows the keys beside the field, rather than on the ready and paused screens. */
  readonly legend?: boolean
  /** Called once for each event, in order. */
  readonly onEvent?: (event: GameEvent, game: GameState) => void
  /** Called once when the game is won or lost. */
  readonly onGameOver?: (result: GameResult, game: GameState) => void
  /** Called whenever the score changes. */
  readonly onScore?: (score: number, game: GameState) => void
  /** Your own layout, in place of `<DefaultLayout>`. */
  readonly children?: ReactNode
}

type Callbacks = Pick<TetrisProps, 'onEvent' | 'onGameOver' | 'onScore'>

function useCallbacks(store: TetrisStore, callbacks: Callbacks): void {
  const latest = useLatest(callbacks)
  useEffect(
    () =>
      store.subscribe(({ game }, { game: before }) => {
        if (game === before) return
        const { onEvent, onGameOver, onScore } = latest.current
        for (const event of game.events) guarded(() => onEvent?.(event, game))
        if (game.score !== before.score) guarded(() => onScore?.(game.score, game))
        if (game.events.some((event) => event.type === 'gameOver')) {
          guarded(() => onGameOver?.(resultOf(game), game))
        }
      }),
    [store, latest],
  )
}

/**
 * A whole game. It needs no props, only `import '@tetris/react/styles.css'`. With children it
 * gives them its store, clock and input, and leaves the layout to you.
 *
 * @example
 * <Tetris goal={{ type: 'lines', lines: 40 }} onGameOver={({ timeMs }) => save(timeMs)} />
 */
export const Tetris: DivComponent<TetrisProps> = /* @__PURE__ */ forwardRef(function Tetris(
  {
    preset,
    rules = preset?.rules,
    theme = preset?.theme,
    seed,
    board,
    queue,
    level,
    goal,
    handling,
    store: hostStore,
    keys,
    labels,
    scoreboard = preset?.scoreboard,
    legend = preset?.legend,
    onEvent,
    onGameOver,
    onScore,
    children = <DefaultLayout />,
    ...props
  }: TetrisProps,
  ref,
) {
  if (process.env.NODE_ENV !== 'production') {
    checkObjectWith('preset', preset, 'rules', 'a preset such as nesPreset')
    checkObjectWith('store', hostStore, 'getReplay', 'a store from createTetrisStore')
  }
  const [ownStore] = useState(() =>
    createTetrisStore({ rules, seed, board, queue, level, goal, handling }),
  )
  const store = hostStore ?? ownStore
  const settings = useResolvedSettings({ labels, scoreboard, legend }, [preset?.keys, keys])
  const status = useTetris(({ game }) => game.status, store)
  useCallbacks(store, { onEvent, onGameOver, onScore })
  useHandling(store, handling)
  useEffect(() => store.runClock(), [store])
  return (
    <Widget
      {...props}
      ref={ref}
      theme={theme}
      settings={settings}
      seats={[{ store, keys: settings.keys }]}
      status={status}
      getStatus={() => store.getState().game.status}
      announce={(game) => announcement(game, settings.labels)}
    >
      {children}
    </Widget>
  )
})
