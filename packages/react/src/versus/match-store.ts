import { createMatch, createMatchRecorder, msUntilMatchChange } from '@tetris/engine'
import type { Action, GameOptions, MatchAction, MatchState, Player, Replay } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { createRunner, type StartAction } from '../store/runner.js'
import { msUntilNextSecond, show, type GameSource, type TetrisStoreState } from '../store/source.js'
import { readyAgain } from '../store/store.js'

export interface Round {
  readonly winner: Player | 'draw'
  readonly replays: readonly [Replay, Replay]
}

export interface MatchView {
  /** The present round. */
  readonly match: MatchState
  /** Those that are over, the present one too once it is. */
  readonly rounds: readonly Round[]
  /** Of the whole match; `null` while there are rounds to play. */
  readonly winner: MatchState['winner']
}

export interface MatchStore {
  readonly view: StoreApi<MatchView>
  /** Each game as a store of its own, so that the solo components can show it. */
  readonly seats: readonly [GameSource, GameSource]
  /** The present round, which a listener to one seat may ask for before `view` has it. */
  readonly getMatch: () => MatchState
  readonly runClock: () => () => void
  readonly setCountdown: (seconds: number) => void
}

export function winsOf(rounds: readonly Round[], player: Player): number {
  return rounds.filter(({ winner }) => winner === player).length
}

/** A drawn round counts for nobody, and ends only a match of one round. */
function winnerAfter(rounds: readonly Round[], firstTo: number): MatchState['winner'] {
  const { winner } = rounds.at(-1)!
  const isDecided = winner === 'draw' ? firstTo === 1 : winsOf(rounds, winner) >= firstTo
  return isDecided ? winner : null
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

/** Rounds until someone has won `firstTo`. A start plays the next; a restart begins the match anew. */
export function createMatchStore(options: GameOptions, getFirstTo: () => number): MatchStore {
  const ready = createMatch(options)
  let recorder = createMatchRecorder(ready)
  let rounds: readonly Round[] = []
  let winner: MatchState['winner'] = null

  /** Under a fixed seed each round still gets other pieces. */
  function seedOfRound(given: StartAction['seed']): StartAction['seed'] {
    if (given !== undefined || options.seed === undefined) return given
    return (ready.games[0].seed + rounds.length) >>> 0
  }

  function forgetRounds(): void {
    rounds = []
    winner = null
  }

  function apply(action: MatchAction): boolean {
    const before = recorder.match
    if (action.type === 'start' || action.type === 'restart') {
      if (winner !== null) forgetRounds()
      action = { ...action, seed: seedOfRound(action.seed) }
    }
    const match = recorder.dispatch(action)
    if (match.winner === null || before.winner !== null) {
      return match.games.some(({ events }) => events.length > 0)
    }
    rounds = [...rounds, { winner: match.winner, replays: recorder.replays() }]
    winner = winnerAfter(rounds, getFirstTo())
    return true
  }

  const runner = createRunner<MatchAction>({
    getStatus: () => recorder.match.status,
    wantsFreshSeed: () => options.seed === undefined,
    apply,
    makeReady(given) {
      const { games } = recorder.match
      if (winner !== null) forgetRounds()
      const seed = seedOfRound(given)
      recorder = createMatchRecorder({
        ...ready,
        games: [readyAgain(games[0], seed), readyAgain(games[1], seed)],
      })
    },
    msUntilWake: () =>
      Math.min(msUntilMatchChange(recorder.match), msUntilNextSecond(recorder.match.games[0])),
    publish(countdown) {
      const { match } = recorder
      show(seats[0], match.games[0], countdown)
      show(seats[1], match.games[1], countdown)
      if (match !== view.getState().match) view.setState({ match, rounds, winner })
    },
  })
  const seatOf = (player: Player): GameSource =>
    createStore<TetrisStoreState>(() => ({
      game: ready.games[player],
      dispatch(action, timeStamp) {
        if (action.type === 'restart') runner.change(forgetRounds)
        runner.dispatch(asMatchAction(player, action), timeStamp)
      },
    }))
  const view = createStore<MatchView>(() => ({ match: ready, rounds, winner }))
  const seats = [seatOf(0), seatOf(1)] as const
  const { runClock, setCountdown } = runner

  return { view, seats, getMatch: () => recorder.match, runClock, setCountdown }
}
