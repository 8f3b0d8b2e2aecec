// The events of a recorded game that bear on play: keys, and garbage from other players.
import { checkInteger, refuse } from '../base/checks.js'
import { fieldsOf, type Fields } from '../base/records.js'
import type { Move } from '../game/actions.js'

export interface KeyEvent {
  readonly type: 'press' | 'release'
  readonly frame: number
  /** How far into the frame, from 0 to 1. */
  readonly subframe: number
  readonly input: Move
  /** Whether the key was held through the countdown. */
  readonly isEarly: boolean
}

export interface GarbageEvent {
  /** An attack can be cancelled once announced, and starts to travel once confirmed. */
  readonly type: 'announce' | 'confirm'
  readonly frame: number
  /** The same for both events of one attack. */
  readonly id: string
  readonly rows: number
  /** Early versions state the gap; later ones draw it. */
  readonly gap: number | undefined
  /** How many of this player's batches the sender had seen. */
  readonly batchesSeen: number | undefined
}

export type RecordedEvent = KeyEvent | GarbageEvent

const INPUTS: ReadonlyMap<unknown, Move> = /* @__PURE__ */ new Map([
  ['moveLeft', 'moveLeft'],
  ['moveRight', 'moveRight'],
  ['softDrop', 'softDrop'],
  ['hardDrop', 'hardDrop'],
  ['rotateCW', 'rotateCw'],
  ['rotateCCW', 'rotateCcw'],
  ['rotate180', 'rotate180'],
  ['hold', 'hold'],
])

function keyEvents(path: string, frame: number, { type, data }: Fields): KeyEvent[] {
  const { key, subframe = 0, hoisted } = fieldsOf(data)
  if (typeof subframe !== 'number' || subframe < 0 || subframe > 1) {
    refuse('invalid-data', `${path}.data.subframe`, 'a number from 0 to 1', subframe)
  }
  const input = INPUTS.get(key)
  const change = type === 'keydown' ? 'press' : 'release'
  return input ? [{ type: change, frame, subframe, input, isEarly: hoisted === true }] : []
}

function garbageEvents(path: string, frame: number, message: Fields): GarbageEvent[] {
  // Before 2024 there was one more wrapper, and the sender stood outside the attack.
  const outer = message.type === 'ige' ? fieldsOf(message.data) : message
  const isOldestLayout = outer.type === 'attack'
  const inner: Fields = isOldestLayout ? { ...outer, amt: outer.lines } : fieldsOf(outer.data)
  if (!isOldestLayout && inner.type !== 'garbage') return []
  const count = (name: string, most: number): number =>
    checkInteger('invalid-data', `the ${name} of ${path}`, inner[name], 0, most)
  const stated = (name: string, most: number): number | undefined =>
    (inner[name] ?? null) === null ? undefined : count(name, most)
  const { gameid, sender, cid, iid } = { ...outer, ...inner }
  const id = JSON.stringify([gameid ?? sender, cid ?? iid ?? message.id])
  const attack = {
    frame,
    id,
    rows: count('amt', 1000),
    gap: stated('column', 99),
    batchesSeen: stated('ackiid', 1e9),
  }
  const events: GarbageEvent[] = []
  if (isOldestLayout || outer.type === 'interaction') events.push({ type: 'announce', ...attack })
  if (isOldestLayout || outer.type === 'interaction_confirm')
    events.push({ type: 'confirm', ...attack })
  return events
}

export function readEvents(listPath: string, events: readonly Fields[]): RecordedEvent[] {
  // The network may deliver a message twice.
  const messagesSeen = new Set<unknown>()
  let frame = 0
  return events.flatMap((event, index): RecordedEvent[] => {
    const isKey = event.type === 'keydown' || event.type === 'keyup'
    if (!isKey && event.type !== 'ige') return []
    const path = `${listPath}[${index}]`
    frame = checkInteger('invalid-data', `${path}.frame`, event.frame, frame, 1e15)
    if (isKey) return keyEvents(path, frame, event)
    const message = fieldsOf(event.data)
    if (message.id !== undefined && messagesSeen.has(message.id)) return []
    messagesSeen.add(message.id)
    return garbageEvents(path, frame, message)
  })
}
