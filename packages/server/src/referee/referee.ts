// All that a room decides, with no socket and no timer: it is handed messages and the time, and
// says what to tell whom.
import { resultOf, ROOM_LIMITS } from '#protocol'
import type { ClientMessage, Command, MatchPlayer, MatchResult, Refusal } from '#protocol'
import { TokenBucket } from './token-bucket.js'
import { createAttendance } from './attendance.js'
import { Feed, type Link, type Scene } from './feed.js'
import { LIMITS } from './limits.js'
import { createLobby, type RoomPlan, type RuleSets } from './lobby.js'
import { createMatch, type Match } from './match.js'
import { readMessage } from './messages.js'
import { publicMember, type Arrival, type Occupant } from './roster.js'
import type { Round, Services } from './round.js'

/** One seat of a finished match, as the server knows it. */
export interface ServerPlayer extends MatchPlayer {
  /** What `authenticate` gave; `null` for a bot, and on a server without accounts. */
  readonly id: string | null
}

export interface RefereeOptions extends Services {
  readonly code: string
  readonly plan: RoomPlan
  readonly ruleSets: RuleSets
  readonly onMatchOver: (result: MatchResult<ServerPlayer>) => void
  /** The room's end, after which the referee does nothing. Every link has been hung up. */
  readonly close: (reason: Refusal | 'empty') => void
}

/** Each `now` is in whole milliseconds on a steady clock. */
export interface Referee {
  /** Seats whoever is on the link, or tells them why not and hangs up. */
  readonly connect: (link: Link, arrival: Arrival, now: number) => void
  /** The member keeps their place for a while. */
  readonly disconnect: (link: Link, now: number) => void
  readonly receive: (link: Link, data: unknown, now: number) => void
  /** Lets time pass, and sends the news. */
  readonly tick: (now: number) => void
  /** Until then, or until it is handed something, a tick would do nothing. */
  readonly dueAt: () => number
  /** Closes the room as soon as no round is being played. */
  readonly drain: () => void
  readonly shut: (reason: Refusal, now: number) => void
  /** Whether a stranger is waiting here for another. */
  readonly isSeeking: () => boolean
  readonly round: () => Round | null
}

/** How often a room looks at the time when nothing is pressing. */
const CALM_TICK_MS = 200
/** The same while its players' own reports carry the news. */
const PLAYING_TICK_MS = 1000

interface Connection {
  readonly member: Occupant
  readonly feed: Feed
  readonly allowance: TokenBucket
}

export function createReferee(options: RefereeOptions, openedAt: number): Referee {
  const { plan, ruleSets } = options
  const lobby = createLobby(plan, ruleSets)
  const { roster } = lobby
  const attendance = createAttendance(plan.invited !== undefined)
  const connections = new Map<Link, Connection>()
  let match: Match | null = null
  /** Of the match's players, by member, until its result has been given. */
  let accounts: Map<number, string | null> | null = null
  let phase: 'lobby' | 'match' = 'lobby'
  /** `null` when it has changed. */
  let scene: Scene | null = null
  let activeAt = openedAt
  let tickedAt = openedAt
  let calmUntil = 0
  let hasBeenEntered = false
  let isDraining = false
  let isClosed = false

  function tell(now: number, latestTick: number): void {
    scene ??= {
      view: { ...lobby.view(now), phase, match: match?.view() ?? null },
      round: match?.round() ?? null,
    }
    calmUntil = scene.round?.isBusy() ? now : latestTick
    for (const { feed } of connections.values()) {
      calmUntil = Math.min(calmUntil, feed.tell(scene, now))
    }
  }

  function turnAway(link: Link, farewell: Refusal, now: number): void {
    connections.delete(link)
    link.send({ now, farewell })
    link.hangUp()
  }

  function hangUpOn(member: Occupant, reason: Refusal, now: number): void {
    for (const [link, other] of connections)
      if (other.member === member) turnAway(link, reason, now)
  }

  function dismiss(member: Occupant, reason: Refusal, now: number): void {
    hangUpOn(member, reason, now)
    if (reason === 'removed') roster.ban(member)
    match?.forfeit(member.id, reason === 'removed' ? 'removed' : 'left')
    roster.remove(member)
    roster.reseat()
    scene = null
  }

  function placeFor(arrival: Arrival, now: number): Occupant | Refusal {
    // A tab that was closed on a dead line leaves a socket that looks alive for some seconds.
    const isGone = ({ id, awaySince }: Occupant): boolean =>
      awaySince !== null || match?.round().isStalled(id, now) === true
    const known = roster.recognize(arrival, isGone)
    if (!known) return isDraining ? 'closing' : lobby.admit(arrival)
    const { ticket, attempt } = known.arrival!
    const isOutdated =
      ticket === arrival.ticket
        ? arrival.attempt < attempt && known.awaySince === null
        : arrival.intent === 'resume' && !isGone(known)
    return isOutdated ? 'replaced' : known
  }

  function command(
    member: Occupant,
    message: Exclude<Command, { type: 'records' }>,
    now: number,
  ): void {
    activeAt = now
    scene = null
    if (message.type === 'leave') {
      dismiss(member, 'expired', now)
    } else if (message.type === 'remove') {
      const target = roster.find(message.id)
      if (target && target !== member && member === lobby.host(now)) dismiss(target, 'removed', now)
    } else if (phase === 'lobby') {
      lobby.obey(member, message, now)
      attendance.note(member)
    }
  }

  function obey({ member, feed }: Connection, message: ClientMessage, now: number): void {
    if (!('type' in message)) {
      const [, , , steps] = message
      // A page that is left open takes in garbage and sets its handling, but presses no key.
      if (steps.some((step) => typeof step === 'number')) activeAt = now
      match?.round().play(member.id, message, now)
      if (scene) tell(now, tickedAt + PLAYING_TICK_MS)
    } else if (message.type !== 'records') {
      command(member, message, now)
    } else if (match?.hasEnded()) {
      feed.offer(match.records)
      calmUntil = now
    }
  }

  function startMatch(now: number): void {
    const settings = lobby.settings()
    const players = roster.seated()
    accounts = new Map(players.map(({ id, arrival }) => [id, arrival?.account ?? null]))
    match = createMatch(
      {
        id: (match?.view().id ?? 0) + 1,
        firstRoundId: (match?.round().start.id ?? 0) + 1,
        settings,
        rules: ruleSets.get(settings.rules)!,
        members: players.map(publicMember),
      },
      options,
      now,
    )
    lobby.noteStart()
    phase = 'match'
    scene = null
  }

  function giveResult(): void {
    if (!accounts || !match?.hasEnded()) return
    const known = accounts
    accounts = null
    options.onMatchOver(
      resultOf(options.code, match.view(), match.records, (id) => ({ id: known.get(id)! })),
    )
  }

  function playMatch(now: number): void {
    if (match!.advance(now)) scene = null
    giveResult()
    if (!match!.hasEnded() || !match!.isRested(now)) return
    phase = 'lobby'
    scene = null
  }

  /** Says whether anybody is away. */
  function awaitReturns(now: number): boolean {
    let isAnyAway = false
    for (const member of roster.members()) {
      if (member.awaySince === null) continue
      isAnyAway = true
      const awayMs = now - member.awaySince
      if (awayMs >= ROOM_LIMITS.awayMs) dismiss(member, 'expired', now)
      if (awayMs < ROOM_LIMITS.awayFromMatchMs) continue
      const hasForfeited = match?.forfeit(member.id, 'away')
      if (hasForfeited || scene?.view.host !== (lobby.host(now)?.id ?? null)) scene = null
    }
    return isAnyAway
  }

  function shut(reason: Refusal | 'empty', now: number): void {
    if (isClosed) return
    isClosed = true
    for (const link of connections.keys()) turnAway(link, reason === 'empty' ? 'idle' : reason, now)
    match?.abandon()
    giveResult()
    if (plan.owner === 'site' && !match) {
      options.onMatchOver(attendance.result(options.code, lobby.settings(), reason === 'idle'))
    }
    options.close(reason)
  }

  function reasonToClose(now: number, isAnyAway: boolean): Refusal | 'empty' | null {
    const { owner, invited, waitMs = LIMITS.siteRoomMs } = plan
    // Nothing puts this off, or one player could hold up a tournament.
    if (invited && !match) return now - openedAt >= waitMs ? 'idle' : null
    if (isAnyAway) return null
    if (owner === 'site' && !invited) {
      return now - activeAt >= (match ? LIMITS.siteRoomMs : waitMs) ? 'idle' : null
    }
    if (connections.size > 0) return now - activeAt >= LIMITS.idleMs ? 'idle' : null
    return hasBeenEntered || now - openedAt >= LIMITS.unenteredMs ? 'empty' : null
  }

  return {
    connect(link, arrival, now) {
      const member = isClosed ? 'unknown' : placeFor(arrival, now)
      if (typeof member === 'string') return turnAway(link, member, now)
      hangUpOn(member, 'replaced', now)
      member.arrival = arrival
      member.awaySince = null
      attendance.note(member)
      const allowance = new TokenBucket(LIMITS.messagesPerSecond, LIMITS.messagesAtOnce)
      connections.set(link, { member, allowance, feed: new Feed(link, member.id) })
      activeAt = now
      hasBeenEntered = true
      scene = null
    },
    disconnect(link, now) {
      const { member } = connections.get(link) ?? {}
      if (!member) return
      connections.delete(link)
      member.awaySince = now
      member.ready = false
      scene = null
    },
    receive(link, data, now) {
      const connection = connections.get(link)
      if (!connection) return
      const message = connection.allowance.spend(now) && readMessage(data)
      if (message) obey(connection, message, now)
      else dismiss(connection.member, 'misuse', now)
    },
    tick(now) {
      if (isClosed || (scene && now < calmUntil)) return
      tickedAt = now
      const isAnyAway = awaitReturns(now)
      if (isDraining && (phase === 'lobby' || match!.isRested(now))) return shut('closing', now)
      if (phase === 'match') playMatch(now)
      else if (lobby.isReady()) startMatch(now)
      const reason = reasonToClose(now, isAnyAway)
      if (reason) shut(reason, now)
      else tell(now, now + CALM_TICK_MS)
    },
    dueAt: () => (scene ? calmUntil : 0),
    drain() {
      isDraining = true
    },
    shut,
    isSeeking: () => !isDraining && !isClosed && lobby.isSeeking(),
    round: () => match?.round() ?? null,
  }
}
