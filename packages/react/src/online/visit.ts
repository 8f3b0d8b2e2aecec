// One stay in one room, from asking to come in until leaving or being sent away.
import type { Replay } from '@tetris/engine'
import type { Command, Outcome, RoomView, RoundStart, Update } from '@tetris/engine/online'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Connect, Entrance, Problem } from './connection.js'
import { createFields, type Fields } from './fields.js'

export interface FinishedRound {
  readonly start: RoundStart
  /** By seat. */
  readonly replays: readonly Replay[]
}

export interface VisitState {
  readonly line: 'connecting' | 'open' | 'reconnecting'
  readonly code: string
  readonly you: number
  /** `null` until the server has first spoken. */
  readonly room: RoomView | null
  readonly round: RoundStart | null
  readonly outcome: Outcome | null
  /** Those of the latest match that this page saw end. */
  readonly finished: readonly FinishedRound[]
}

export interface Visit {
  readonly state: StoreApi<VisitState>
  readonly fields: Fields
  readonly command: (command: Command) => void
  readonly leave: () => void
}

export interface VisitEvents {
  readonly onOpen: (code: string, ticket: string) => void
  readonly onEnd: (problem: Problem) => void
}

export function startVisit(connect: Connect, entrance: Entrance, events: VisitEvents): Visit {
  const state = createStore<VisitState>(() => ({
    line: 'ticket' in entrance ? 'reconnecting' : 'connecting',
    code: '',
    you: -1,
    room: null,
    round: null,
    outcome: null,
    finished: [],
  }))
  const fields = createFields((play) => connection.send(play))
  const { client } = fields

  function finishedAfter(update: Update): VisitState['finished'] {
    const round = client.round()
    if (!round) return []
    const { id, number } = round.start
    const earlier = state.getState().finished.filter(({ start }) => start.id > id - number)
    if (!update.outcome || earlier.some(({ start }) => start.id === id)) return earlier
    return [...earlier, { start: round.start, replays: round.replays() }]
  }

  function onUpdate(update: Update): void {
    fields.receive(update)
    if (!update.room && !update.round && !update.outcome) return
    state.setState({
      line: 'open',
      you: client.you(),
      room: client.room(),
      round: client.round()?.start ?? null,
      outcome: client.round()?.outcome() ?? null,
      finished: finishedAfter(update),
    })
  }

  const connection = connect(entrance, {
    onUpdate,
    onOpen(code, ticket) {
      state.setState({ code })
      events.onOpen(code, ticket)
    },
    onDrop() {
      client.disconnect()
      state.setState({ line: 'reconnecting' })
    },
    onEnd(problem) {
      fields.stop()
      events.onEnd(problem)
    },
  })

  return {
    state,
    fields,
    command: connection.send,
    leave() {
      fields.stop()
      connection.leave()
    },
  }
}
