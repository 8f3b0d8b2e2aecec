import { createMatch, msUntilMatchChange, reduceMatch } from '@tetris/engine'
import type { Action, GameOptions, MatchAction, MatchState, Player } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { createRunner } from '../store/runner.js'
import { msUntilNextSecond, show, type GameSource, type TetrisStoreState } from '../store/source.js'
import { readyAgain } from '../store/store.js'

export interface MatchStore {
  readonly match: StoreApi<MatchState>
  /** Each game as a store of its own, so that the solo components can show it. */
  readonly seats: readonly [GameSource, GameSource]
  readonly runClock: () => () => void
  readonly setCountdown: (seconds: number) => void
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
  let state = createMatch(options)
  const runner = createRunner<MatchAction>({
    getStatus: () => state.status,
    wantsFreshSeed: () => options.seed === undefined,
    apply(action) {
      state = reduceMatch(state, action)
      return state.status === 'over' || state.games.some(({ events }) => events.length > 0)
    },
    makeReady(seed) {
      const [first, second] = state.games
      state = {
        ...createMatch(options),
        games: [readyAgain(first, seed), readyAgain(second, seed)],
      }
    },
    msUntilWake: () => Math.min(msUntilMatchChange(state), msUntilNextSecond(state.games[0])),
    publish(countdown) {
      match.setState(state, true)
      show(seats[0], state.games[0], countdown)
      show(seats[1], state.games[1], countdown)
    },
  })
  const seatOf = (player: Player): GameSource =>
    createStore<TetrisStoreState>(() => ({
      game: state.games[player],
      dispatch: (action, timeStamp) => runner.dispatch(asMatchAction(player, action), timeStamp),
    }))
  const match = createStore(() => state)
  const seats = [seatOf(0), seatOf(1)] as const

  return { match, seats, runClock: runner.runClock, setCountdown: runner.setCountdown }
}
