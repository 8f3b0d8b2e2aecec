// Decides which room a page is in: the one that its tab was in, the one that it points at, or the
// one that the player asks for.
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { MatchResult } from '#protocol'
import { guarded } from '../store/guarded.js'
import type { Entrance, Problem, Request } from './connection.js'
import { browserSecret, createSecret, recallPlace, rememberPlace, type Place } from './memory.js'
import { startSession, type OnlinePlayer, type Session, type SessionState } from './session.js'

/** The props that bear on it, as they are now. */
export interface Page {
  /** The code of the room that the page points at, if any. */
  readonly invitation: string | null
  readonly token: string | undefined
  readonly onRoomChange: ((code: string | null) => void) | undefined
  readonly onMatchOver: ((result: MatchResult<OnlinePlayer>) => void) | undefined
}

export interface ManagedSession {
  readonly session: Session | null
  /** Whether the session only asks if the invitation's room is there, and has a place for us. */
  readonly isChecking: boolean
  /** Why the latest session ended, unless the player ended it. */
  readonly problem: Problem | null
}

export interface SessionManager {
  readonly state: StoreApi<ManagedSession>
  /** Acts on the page's invitation, unless it is in that room already. */
  readonly follow: () => void
  /** Disconnects but keeps the place, since a page that is hidden may be shown again. */
  readonly suspend: () => void
  readonly enter: (request: Request) => void
  readonly leave: () => void
}

const OUTSIDE: ManagedSession = { session: null, isChecking: false, problem: null }

export function createSessionManager(server: string, page: () => Page): SessionManager {
  const state = createStore<ManagedSession>(() => OUTSIDE)
  /** It stands in for storage where that is forbidden. */
  let place: Place | null = null

  function keep(kept: Place | null): void {
    place = kept
    rememberPlace(server, kept)
  }

  function suspend(): void {
    state.getState().session?.close()
    state.setState(OUTSIDE)
  }

  function giveUp(): void {
    state.getState().session?.command({ type: 'leave' })
    suspend()
    if (place) keep(null)
  }

  function reportMatches({ room, result }: SessionState): void {
    const match = room?.match
    if (!place || !match) return
    if (!match.ending && place.awaitedMatch !== match.id) keep({ ...place, awaitedMatch: match.id })
    if (!result || place.awaitedMatch !== match.id) return
    keep({ ...place, awaitedMatch: null })
    guarded(() => page().onMatchOver?.(result))
  }

  function start(entrance: Entrance): void {
    const isChecking = entrance.intent === 'resume' && !entrance.isReturn
    const endpoint = { server, browser: browserSecret(server), token: () => page().token }
    const session = startSession(endpoint, entrance, {
      onOpen(code, { kind }) {
        if (code === place?.code) return
        const { invitation, onRoomChange } = page()
        keep({ code, ticket: entrance.ticket, invitation, awaitedMatch: null })
        // Nobody can be invited to a room of strangers.
        const shared = kind === 'quick' ? null : code
        if (shared !== invitation) guarded(() => onRoomChange?.(shared))
      },
      onEnd(problem) {
        const isOnlyInvited = isChecking && !place && /expired|replaced/.test(problem)
        // With a good token, the place is still theirs.
        if (place && problem !== 'denied') keep(null)
        state.setState({ ...OUTSIDE, problem: isOnlyInvited ? null : problem })
      },
    })
    session.state.subscribe(reportMatches)
    state.setState({ session, isChecking, problem: null })
  }

  function follow(): void {
    const { invitation } = page()
    const { session } = state.getState()
    const known = place ?? recallPlace(server)
    // A page that stops pointing at the room that it is in has left it.
    const isDropped = session && invitation === null && known?.invitation === known?.code
    if (known && !isDropped && [null, known.code, known.invitation].includes(invitation)) {
      keep({ ...known, invitation })
      const { code, ticket } = known
      if (!session) start({ intent: 'resume', code, ticket, isReturn: true })
      return
    }
    giveUp()
    if (invitation) start({ intent: 'resume', code: invitation, ticket: createSecret() })
  }

  return {
    state,
    follow,
    suspend,
    enter(request) {
      giveUp()
      start({ ...request, ticket: createSecret() })
    },
    leave() {
      giveUp()
      guarded(() => page().onRoomChange?.(null))
    },
  }
}
