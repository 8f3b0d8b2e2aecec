// Two-player rooms in play, and how long each input takes to reach the rival.
import { setTimeout as delay } from 'node:timers/promises'
import type { Step } from '@tetris/engine/online'
import { seatPlayer, type Player, type PlayerEvents } from './player.js'

/** An input that has not arrived by then is counted as never arriving. */
const GIVE_UP_MS = 1000

export interface Sample {
  /** Sorted. */
  readonly delaysMs: readonly number[]
  readonly pieces: number
}

export interface Crowd {
  readonly growTo: (rooms: number) => Promise<void>
  readonly sample: (ms: number) => Promise<Sample>
  readonly leave: () => Promise<void>
}

const keyOf = ([ms, code]: Step): string => `${ms} ${code}`

export function createCrowd(url: string): Crowd {
  let players: Player[] = []
  /** For each player, when each input that the rival has yet to get was made. */
  const underWay: Map<string, number>[] = []
  let delaysMs: number[] = []

  function timing(own: Map<string, number>, rivals: Map<string, number>): PlayerEvents {
    return {
      onPress: (step) => own.set(keyOf(step), performance.now()),
      onRivalStep(step) {
        const madeAt = rivals.get(keyOf(step))
        if (madeAt !== undefined) delaysMs.push(performance.now() - madeAt)
        rivals.delete(keyOf(step))
      },
      onRoundOver: () => own.clear(),
    }
  }

  async function openRoom(): Promise<void> {
    const [first, second] = [new Map<string, number>(), new Map<string, number>()]
    const host = await seatPlayer(url, null, timing(first, second))
    host.say({ type: 'settings', rules: 'league', firstTo: 9 })
    const guest = await seatPlayer(url, host.code, timing(second, first))
    for (const player of [host, guest]) player.say({ type: 'ready', ready: true })
    players.push(host, guest)
    underWay.push(first, second)
  }

  const piecesSoFar = (): number => players.reduce((sum, player) => sum + player.pieces(), 0)

  return {
    async growTo(rooms) {
      while (players.length < 2 * rooms) await openRoom()
    },
    async sample(ms) {
      delaysMs = []
      for (const inputs of underWay) inputs.clear()
      const before = piecesSoFar()
      await delay(ms)
      const lost = underWay
        .flatMap((inputs) => [...inputs.values()])
        .filter((madeAt) => performance.now() - madeAt > GIVE_UP_MS)
      return {
        delaysMs: [...delaysMs.sort((one, other) => one - other), ...lost.map(() => Infinity)],
        pieces: piecesSoFar() - before,
      }
    },
    async leave() {
      await Promise.all(players.map((player) => player.leave()))
      players = []
    },
  }
}
