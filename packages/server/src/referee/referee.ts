// All that a room decides, with no socket and no timer: it is handed messages and the time, and
// says what to tell whom.
import type { ClientMessage, Refusal, Update } from '@tetris/engine/online'
import { createAllowance, type Allowance } from './allowance.js'
import { LIMITS } from './limits.js'
import { createMatch, type MatchOptions } from './match.js'
import { readMessage } from './messages.js'
import type { Entry } from './roster.js'
import type { Round } from './round.js'

/** Members hear something at least this often, so that they can tell a dead line from a quiet one. */
const HEARTBEAT_MS = 500

export interface RefereeOptions extends MatchOptions {
  /** Must not keep the update, whose lists go on growing. */
  readonly send: (members: readonly number[], update: Update) => void
  /** The member has been told why, and is gone. */
  readonly hangUp: (member: number, reason: Refusal) => void
  readonly close: (reason: Refusal) => void
}

/** Each `now` is in whole milliseconds on a steady clock. */
export interface Referee {
  /** Returns the new member's id. */
  readonly join: (name: string, now: number) => number
  /** The member's connection is lost. They keep their place until `leave`. */
  readonly drop: (member: number) => void
  /** Says whether the member still has a place. */
  readonly rejoin: (member: number) => boolean
  readonly leave: (member: number) => void
  readonly receive: (member: number, data: unknown, now: number) => void
  /** Lets time pass, and sends the news. */
  readonly tick: (now: number) => void
  /** Closes the room as soon as no round is being played. */
  readonly drain: () => void
  readonly round: () => Round | null
}

export function createReferee({ send, hangUp, close, ...options }: RefereeOptions): Referee {
  const match = createMatch(options)
  const allowances = new Map<number, Allowance>()
  /** The connected members: those who know all but the news, and those who know nothing yet. */
  const informed = new Set<number>()
  const arrived = new Set<number>()
  let viewChanged = false
  let toldRound: Round | null = null
  let toldAt = -Infinity
  let activeAt = Infinity
  let draining = false

  function setConnected(id: number, connected: boolean): boolean {
    const member = match.roster.find(id)
    informed.delete(id)
    arrived.delete(id)
    if (!member) return false
    member.connected = connected
    if (connected) arrived.add(id)
    else member.ready = false
    viewChanged = true
    return true
  }

  function leave(id: number): void {
    if (!setConnected(id, false)) return
    allowances.delete(id)
    match.leave(id)
  }

  function dismiss(id: number, reason: Refusal, now: number): void {
    send([id], { now, farewell: reason })
    leave(id)
    hangUp(id, reason)
  }

  function obey(member: Entry, message: ClientMessage, now: number): void {
    if (message.type === 'play') {
      // A page that is left open takes in garbage and sets its handling, but presses no key.
      if (message.steps.some(([, code]) => typeof code === 'number')) activeAt = now
      return match.round()?.play(member.id, message, now)
    }
    activeAt = now
    viewChanged = true
    if (message.type !== 'remove') return match.obey(member, message)
    const mayRemove = member === match.roster.host() && message.id !== member.id
    if (mayRemove && match.roster.find(message.id)) dismiss(message.id, 'removed', now)
  }

  function tell(now: number): void {
    const round = match.round()
    const news = round?.takeNews()
    const isNewRound = round !== null && round !== toldRound
    if (news || viewChanged || isNewRound || now - toldAt >= HEARTBEAT_MS) {
      send([...informed], {
        now,
        ...news,
        ...(viewChanged && { room: match.view() }),
        ...(isNewRound && { round: round.start }),
      })
      viewChanged = false
      toldRound = round
      toldAt = now
    }
    for (const you of arrived) {
      const history = round && { round: round.start, ...round.history() }
      send([you], { now, you, room: match.view(), ...history })
      informed.add(you)
    }
    arrived.clear()
  }

  function shut(reason: Refusal, now: number): void {
    send([...informed, ...arrived], { now, farewell: reason })
    close(reason)
  }

  return {
    join(name, now) {
      const { id } = match.join(name)
      allowances.set(id, createAllowance(LIMITS.messagesPerSecond, LIMITS.messagesAtOnce))
      setConnected(id, true)
      activeAt = now
      return id
    },
    drop: (id) => void setConnected(id, false),
    rejoin: (id) => setConnected(id, true),
    leave,
    receive(id, data, now) {
      const member = match.roster.find(id)
      if (!member) return
      const message = allowances.get(id)!(now) && readMessage(data)
      if (message) obey(member, message, now)
      else dismiss(id, 'misuse', now)
    },
    tick(now) {
      if (draining && match.isBetweenRounds(now)) return shut('closing', now)
      if (now - activeAt >= LIMITS.idleMs) return shut('idle', now)
      if (match.advance(now)) viewChanged = true
      tell(now)
    },
    drain() {
      draining = true
    },
    round: match.round,
  }
}
