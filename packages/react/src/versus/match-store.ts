import { createMatch, msUntilMatchChange, reduceMatch } from '@tetris/engine'
import type { Action, GameOptions, MatchAction, MatchState, Player } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { createRunner } from '../store/runner.js'
import { msUntilNextSecond, withFreshSeed } from '../store/store.js'
import type { GameSource, TetrisStoreState } from '../store/store.js'

export interface MatchStore {
  readonly match: StoreApi<MatchState>
  /** Each game as a store of its own, so that the solo components can show it. */
  readonly seats: readonly [GameSource, GameSource]
  readonly runClock: () => () => void
}

function asMatchAction(player: Player, action: Action): MatchAction {
  switch (action.type) {
    case 'start':
    case 'restart':
    case 'pause':
    case 'resume':
    case 'tick':
      return action
    default:
      return { type: 'play', player, action }
  }
}

export function createMatchStore(options: GameOptions): MatchStore {
  const match = createStore(() => createMatch(options))
  const runner = createRunner<MatchAction>({
    apply(action, ms) {
      if (ms > 0) match.setState(reduceMatch(match.getState(), { type: 'tick', ms }), true)
      match.setState(reduceMatch(match.getState(), withFreshSeed(action, options)), true)
    },
    msUntilWake() {
      const state = match.getState()
      if (state.status !== 'playing') return Infinity
      return Math.min(msUntilMatchChange(state), msUntilNextSecond(state.games[0]))
    },
    subscribe: match.subscribe,
  })

  function seatOf(player: Player): GameSource {
    const seat = createStore<TetrisStoreState>(() => ({
      game: match.getState().games[player],
      dispatch: (action, timeStamp) => runner.dispatch(asMatchAction(player, action), timeStamp),
    }))
    match.subscribe(({ games }) => {
      if (games[player] !== seat.getState().game) seat.setState({ game: games[player] })
    })
    return seat
  }

  return { match, seats: [seatOf(0), seatOf(1)], runClock: runner.runClock }
}
