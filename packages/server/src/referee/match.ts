// A room's life: the lobby, rounds until somebody has won enough of them, and the lobby again.
import { ROOM_LIMITS } from '@tetris/engine/online'
import type { Command, RoomSettings, RoomView, RoundPlayer } from '@tetris/engine/online'
import { createBot, type Chooser } from './bot.js'
import { LIMITS } from './limits.js'
import { createRoster, isPerson, type Entry, type Roster } from './roster.js'
import { createRound, type Round } from './round.js'

export interface MatchOptions {
  readonly createSeed: () => number
  readonly choose: Chooser
}

export interface Match {
  readonly roster: Roster
  /** The round under way, or else the latest. */
  readonly round: () => Round | null
  readonly view: () => RoomView
  readonly join: (name: string) => Entry
  readonly leave: (id: number) => void
  /** Ignores what is out of turn, or not this member's to ask. */
  readonly obey: (member: Entry, command: Exclude<Command, { type: 'remove' }>) => void
  /** Says whether the view has changed. */
  readonly advance: (now: number) => boolean
  /** Whether no round is being played, nor its result shown. */
  readonly isBetweenRounds: (now: number) => boolean
}

const asPlayer = ({ id, name, botLevel }: Entry): RoundPlayer => ({ id, name, botLevel })

export function createMatch({ createSeed, choose }: MatchOptions): Match {
  const roster = createRoster()
  let settings: RoomSettings = { rules: 'league', firstTo: 2 }
  let phase: RoomView['phase'] = 'lobby'
  let champion: RoomView['champion'] = null
  let round: Round | null = null
  let restUntil = 0

  function unready(): void {
    for (const member of roster.members().filter(isPerson)) member.ready = false
  }

  function reseatInLobby(): void {
    if (phase === 'lobby') roster.reseat()
  }

  function startRound(number: number, now: number): void {
    const players = roster.seated()
    const start = {
      id: (round?.start.id ?? 0) + 1,
      number,
      rules: settings.rules,
      seed: createSeed(),
      startsAt: now + LIMITS.countdownMs,
      players: players.map(asPlayer),
    }
    const drivers = players.map(({ botLevel }, seat) => {
      const twins = players.slice(0, seat).filter((other) => other.botLevel === botLevel)
      return botLevel && createBot(botLevel, choose, twins.length)
    })
    round = createRound(start, drivers)
  }

  function startIfReady(now: number): boolean {
    const players = roster.seated()
    if (players.length < 2 || !players.every(({ ready }) => ready)) return false
    phase = 'match'
    champion = null
    for (const member of roster.members()) member.wins = 0
    startRound(1, now)
    return true
  }

  function crownIfWon(): void {
    const players = roster.seated()
    const winner =
      players.length === 1 ? players[0] : players.find(({ wins }) => wins >= settings.firstTo)
    if (winner) champion ??= asPlayer(winner)
  }

  function playOn(current: Round, now: number): boolean {
    current.advance(now)
    const outcome = current.outcome()
    if (!outcome) return false
    const winner = outcome.winner === null ? null : current.start.players[outcome.winner]!
    const member = winner && roster.find(winner.id)
    if (member) member.wins++
    crownIfWon()
    restUntil = now + LIMITS.restMs
    return true
  }

  function followRound(number: number, now: number): void {
    crownIfWon()
    if (!champion && roster.seated().some(isPerson)) return startRound(number + 1, now)
    phase = 'lobby'
    unready()
    roster.reseat()
  }

  return {
    roster,
    round: () => round,
    view: () => ({
      ...settings,
      phase,
      champion,
      host: roster.host()?.id ?? 0,
      members: roster.members().map((member) => ({ ...member })),
    }),
    join(name) {
      const member = roster.add(name, null)
      reseatInLobby()
      return member
    },
    leave(id) {
      round?.forfeit(id)
      roster.remove(id)
      reseatInLobby()
    },
    obey(member, command) {
      if (phase !== 'lobby') return
      if (command.type === 'ready') member.ready = command.ready
      if (member !== roster.host()) return
      if (command.type === 'settings') {
        settings = { rules: command.rules, firstTo: command.firstTo }
        // Nobody has agreed to these yet.
        unready()
      }
      if (command.type === 'addBot' && roster.members().length < ROOM_LIMITS.players) {
        roster.add('Bot', command.level)
        roster.reseat()
      }
    },
    advance(now) {
      if (phase === 'lobby' || !round) return startIfReady(now)
      if (!round.outcome()) return playOn(round, now)
      if (now < restUntil) return false
      followRound(round.start.number, now)
      return true
    },
    isBetweenRounds: (now) => !round || (round.outcome() !== null && now >= restUntil),
  }
}
