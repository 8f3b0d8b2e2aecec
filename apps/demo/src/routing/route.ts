// Addresses look like `#/play?version=nes`. The fragment never reaches a server, so the site works
// under any path and a replay in a link stays private.
import { useEffect } from 'react'
import { create } from 'zustand'
import { SCREENS, type Screen } from './sections.js'

export type Params = Readonly<Record<string, string | undefined>>

export interface Route {
  readonly screen: Screen
  readonly params: Params
  /** Grows with every navigation, even one to the same address. */
  readonly navigationId: number
}

/** The answers to "Leave this game?". */
interface PendingLeave {
  readonly leave: () => void
  readonly stay: () => void
}

interface Router {
  readonly route: Route
  /** Each screen as it was left, so that its tab leads back to the same game. */
  readonly latest: Partial<Record<Screen, Route>>
  readonly pendingLeave: PendingLeave | null
}

function routeAt(hash: string, navigationId: number): Route {
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? []
  const screen = SCREENS.find((known) => known === name) ?? 'play'
  return { screen, params: Object.fromEntries(new URLSearchParams(query)), navigationId }
}

export function hrefTo(screen: Screen, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1])
  const query = new URLSearchParams(given).toString()
  return `#/${screen}${query && `?${query}`}`
}

export const useRouter = create<Router>(() => ({
  route: routeAt(location.hash, 0),
  latest: {},
  pendingLeave: null,
}))

export function useRoute(): Route {
  return useRouter((router) => router.route)
}

let wouldLoseGame = (): boolean => false
/** The index of the history entry on screen. While leaving waits for an answer, the address is ahead. */
let shownIndex = 0

/** The route on screen, if `recordParams` has changed it since it was shown. */
let recorded: Route | undefined

// Safari throws if a page changes its address more than 100 times in 30 seconds, as a dragged
// colour picker would. So after a burst of writes the address is written at intervals.
const SAFARI_PERIOD_MS = 30_000
const WRITES_AT_ONCE = 40
const WRITE_INTERVAL_MS = 750
let recentWrites = 0
let writeTimer: ReturnType<typeof setTimeout> | undefined

function show(): void {
  const left = recorded
  recorded = undefined
  useRouter.setState(({ route, latest }) => ({
    route: routeAt(location.hash, route.navigationId + 1),
    latest: { ...latest, [route.screen]: left ?? route },
    pendingLeave: null,
  }))
}

function askFirst(leave: () => void, undo?: () => void): void {
  if (!wouldLoseGame()) return leave()
  const stay = (): void => {
    useRouter.setState({ pendingLeave: null })
    undo?.()
  }
  useRouter.setState({ pendingLeave: { leave, stay } })
}

/** Changes this screen's parameters. Back leads to the screen before, not through each choice. */
export function replaceParams(changes: Params): void {
  const { screen, params } = useRouter.getState().route
  history.replaceState(shownIndex, '', hrefTo(screen, { ...params, ...changes }))
  show()
}

function writeRecorded(): void {
  clearTimeout(writeTimer)
  writeTimer = undefined
  // Once a navigation has begun, the address is that of the next screen.
  if (!recorded || history.state !== shownIndex) return
  history.replaceState(shownIndex, '', hrefTo(recorded.screen, recorded.params))
  recentWrites++
  setTimeout(() => recentWrites--, SAFARI_PERIOD_MS)
}

/** Writes what is already on screen into the address, without a navigation. */
export function recordParams(params: Params): void {
  recorded = { ...useRouter.getState().route, params }
  if (recentWrites < WRITES_AT_ONCE) writeRecorded()
  else writeTimer ??= setTimeout(writeRecorded, WRITE_INTERVAL_MS)
}

/** The same as `replaceParams`, for a choice that makes another game, and so asks first if one would be lost. */
export function changeParams(changes: Params): void {
  askFirst(() => replaceParams(changes))
}

/** Numbers the history's entries, so that a refused Back or Forward can be undone. */
export function followHistory(): void {
  if (typeof history.state === 'number') shownIndex = history.state
  history.replaceState(shownIndex, '')
  let index = shownIndex
  addEventListener('hashchange', () => {
    index = typeof history.state === 'number' ? history.state : index + 1
    history.replaceState(index, '')
    if (index === shownIndex) return useRouter.setState({ pendingLeave: null })
    askFirst(
      () => {
        shownIndex = index
        show()
      },
      () => history.go(shownIndex - index),
    )
  })
  addEventListener('beforeunload', (event) => {
    if (wouldLoseGame()) event.preventDefault()
  })
}

/** Makes leaving ask first, whenever `wouldLose` says that a game would be lost. */
export function useLeaveGuard(wouldLose: () => boolean): void {
  useEffect(() => {
    wouldLoseGame = wouldLose
    return () => {
      wouldLoseGame = () => false
    }
  }, [wouldLose])
}
