// Ties a room to a component's life and its props.
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { useLatest } from '../context/use-latest.js'
import {
  createSessionManager,
  type SessionManager,
  type ManagedSession,
  type Page,
} from './session-manager.js'
import type { SessionState } from './session.js'

export interface UsedSession extends ManagedSession, Pick<SessionManager, 'enter' | 'leave'> {
  readonly state: SessionState | undefined
}

export const never = (): (() => void) => () => {}
export const nothing = (): undefined => undefined

export function useSession(server: string | undefined, page: Page): UsedSession {
  const latest = useLatest(page)
  const manager = useMemo(
    () => createSessionManager(server ?? '', () => latest.current),
    [server, latest],
  )
  const managed = useStore(manager.state)
  const { invitation } = page
  // A site may still be fetching its token when the page first shows.
  const hasToken = page.token !== undefined

  useEffect(() => {
    if (server) manager.follow()
  }, [server, manager, invitation, hasToken])
  // React cleans up alike for a component that is gone and one that `<Activity>` only hides.
  useEffect(() => manager.suspend, [manager])

  const { subscribe = never, getState = nothing } = managed.session?.state ?? {}
  const state = useSyncExternalStore(subscribe, getState, nothing)
  return { ...managed, state, enter: manager.enter, leave: manager.leave }
}
