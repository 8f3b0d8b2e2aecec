import type { GameEvent, MatchState, Player, Replay } from '@tetris/engine'
import { useEffect } from 'react'
import { useLatest } from '../context/use-latest.js'
import { guarded } from '../store/guarded.js'
import { onEvents } from '../store/source.js'
import type { MatchStore, Round } from './match-store.js'

/** A whole match for `<ReplayViewer>`: a list of rounds, each with a replay for each seat. */
export type MatchReplay = readonly (readonly Replay[])[]

/** What a match reports. */
export interface MatchCallbacks {
  /** Called once for each event in either game. */
  readonly onEvent?: (event: GameEvent, player: Player, match: MatchState) => void
  /** Called after each round, with a replay for each seat. */
  readonly onRoundOver?: (
    winner: Player | 'draw',
    match: MatchState,
    replays: readonly Replay[],
  ) => void
  /** Called once when the match is decided, with its last round and its replay. */
  readonly onMatchOver?: (winner: Player | 'draw', match: MatchState, replay: MatchReplay) => void
}

export function replayOf(rounds: readonly Round[]): MatchReplay {
  return rounds.map(({ replays }) => replays)
}

export function useMatchCallbacks(
  { view, seats, getMatch }: MatchStore,
  callbacks: MatchCallbacks,
): void {
  const latest = useLatest(callbacks)
  useEffect(() => {
    const report = (player: Player): (() => void) =>
      onEvents(seats[player], (events) => {
        for (const event of events)
          guarded(() => latest.current.onEvent?.(event, player, getMatch()))
      })
    const unsubscribers = [
      report(0),
      report(1),
      view.subscribe(({ match, rounds, winner }, before) => {
        const round = rounds.at(-1)
        if (!round || round === before.rounds.at(-1)) return
        const { onRoundOver, onMatchOver } = latest.current
        guarded(() => onRoundOver?.(round.winner, match, round.replays))
        if (winner !== null) guarded(() => onMatchOver?.(winner, match, replayOf(rounds)))
      }),
    ]
    return () => unsubscribers.forEach((unsubscribe) => unsubscribe())
  }, [view, seats, getMatch, latest])
}
