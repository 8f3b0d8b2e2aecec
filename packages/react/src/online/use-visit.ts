// Ties a visit to a component's life, its `room` prop and the tab's memory.
import { useCallback, useEffect, useRef, useState } from 'react'
import { useLatest } from '../context/use-latest.js'
import { guarded } from '../store/guarded.js'
import { connect, type Entrance, type Problem } from './connection.js'
import { recallTicket, rememberTicket, roomOfTicket } from './memory.js'
import { startVisit, type Visit } from './visit.js'

export interface Visiting {
  readonly visit: Visit | null
  /** Why the latest visit ended, unless the player ended it. */
  readonly problem: Problem | null
  readonly enter: (entrance: Entrance) => void
  readonly leave: () => void
}

/** @param wanted The code of the room that the page points at, if any. */
export function useVisit(
  server: string,
  wanted: string | null,
  onRoomChange: ((code: string | null) => void) | undefined,
): Visiting {
  const [visit, setVisit] = useState<Visit | null>(null)
  const [problem, setProblem] = useState<Problem | null>(null)
  const current = useRef<Visit | null>(null)
  const latest = useLatest({ wanted, onRoomChange })

  const finish = useCallback(
    (reason: Problem | null) => {
      // Only a place that was taken is given up: StrictMode's trial mount must leave the ticket.
      if (reason || current.current?.state.getState().code) rememberTicket(server, null)
      current.current?.leave()
      current.current = null
      setVisit(null)
      setProblem(reason)
    },
    [server],
  )

  const enter = useCallback(
    (entrance: Entrance) => {
      finish(null)
      current.current = startVisit((...call) => connect(server, ...call), entrance, {
        onEnd: finish,
        onOpen(code, ticket) {
          rememberTicket(server, ticket)
          if (code !== latest.current.wanted) guarded(() => latest.current.onRoomChange?.(code))
        },
      })
      setVisit(current.current)
    },
    [server, finish, latest],
  )

  useEffect(() => {
    const ticket = recallTicket(server)
    const code = ticket && roomOfTicket(ticket)
    // oxlint-disable-next-line react/set-state-in-effect -- Storage is read only after hydration.
    if (ticket && code === (latest.current.wanted ?? code)) enter({ ticket })
    return () => finish(null)
  }, [server, enter, finish, latest])

  const wantedBefore = useRef(wanted)
  useEffect(() => {
    const code = current.current?.state.getState().code
    if (wanted !== wantedBefore.current && code && code !== wanted) finish(null)
    wantedBefore.current = wanted
  }, [wanted, finish])

  return {
    visit,
    problem,
    enter,
    leave() {
      rememberTicket(server, null)
      finish(null)
      guarded(() => latest.current.onRoomChange?.(null))
    },
  }
}
