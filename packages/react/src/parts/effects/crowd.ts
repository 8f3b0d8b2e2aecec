// Many running games would together cost a page its frames. Those that the player is not playing
// then have no effects, and are drawn together and less often, since much of the cost is by the
// frame.
import { guarded } from '../../store/guarded.js'
import type { GameSource } from '../../store/source.js'
import { watchOf } from '../../store/watch.js'

/** The most running games that are not a crowd. */
const FEW = 4
/** The wait for other games' changes: about as long as a fast player takes for a key. */
const GATHER_MS = 120
/** More games in one frame could make it late, so a large crowd takes turns. */
const MOST_AT_ONCE = 8
const TURN_MS = 66
/** A field in the game that has the focus, unless it is a rival's small one. */
const OWN_FIELD = '.ttr-root:focus-within :not([data-small] *)'

/** The games on the page, each with an element of every field that shows it. */
const fields = new Map<GameSource, Element[]>()
/** Those that have taken a press, since a player's field may stand apart from the focus. */
const pressed = new WeakSet<GameSource>()
/** What is still to be drawn, the game that has waited longest first. */
const due = new Map<GameSource, Set<() => void>>()

const isRunning = (store: GameSource): boolean => store.getState().game.status === 'playing'

function areManyRunning(): boolean {
  let running = 0
  for (const store of fields.keys()) {
    if (isRunning(store) && ++running > FEW) return true
  }
  return false
}

function hasPlayer(field: Element): boolean {
  const { activeElement, body } = field.ownerDocument
  return activeElement !== body && field.matches(OWN_FIELD)
}

function isInCrowd(store: GameSource): boolean {
  if (fields.size <= FEW) return false
  const { cause } = store.getState()
  if (cause.type === 'action' && cause.action.type === 'press') pressed.add(store)
  if (pressed.has(store) || !areManyRunning()) return false
  return fields.get(store)?.every((field) => !hasPlayer(field)) ?? false
}

function takeTurn(): void {
  const turn = [...due].slice(0, MOST_AT_ONCE)
  for (const [store] of turn) due.delete(store)
  if (due.size > 0) setTimeout(takeTurn, TURN_MS)
  for (const [, draws] of turn) draws.forEach(guarded)
}

function drawLater(store: GameSource, draw: () => void): void {
  if (due.size === 0) setTimeout(takeTurn, GATHER_MS)
  due.set(store, (due.get(store) ?? new Set()).add(draw))
}

/** Counts a field among the page's, until the returned function is called. */
export function joinCrowd(field: Element, store: GameSource): () => void {
  fields.set(store, [...(fields.get(store) ?? []), field])
  const watch = watchOf(store)
  let wasRunning = isRunning(store)
  watch.pace = (draw) => {
    watch.isInCrowd = isInCrowd(store)
    // A start, a pause and an end bring or remove a screen, and are told to the host.
    const canWait = watch.isInCrowd && wasRunning && isRunning(store)
    wasRunning = isRunning(store)
    if (canWait) drawLater(store, draw)
    else guarded(draw)
  }
  return () => {
    const others = fields.get(store)!.filter((other) => other !== field)
    if (others.length > 0) fields.set(store, others)
    else fields.delete(store)
  }
}
