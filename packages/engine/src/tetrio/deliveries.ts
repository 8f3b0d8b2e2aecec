// A real game's garbage as `receiveGarbage` actions, timed so that our queue does what its queue did.
import { GARBAGE_LIMIT } from '../base/limits.js'
import type { IncomingAttack } from './garbage.js'
import { timeOfFrame, type RealPlay } from './real-game.js'

export interface Delivery {
  /** In microseconds. */
  readonly time: number
  readonly rows: number
  readonly gap: number | undefined
}

/**
 * Ours travels from the moment that it can be cancelled, so it comes when the real one was
 * confirmed. Rows that were cancelled before that come a little sooner, with the piece that did it.
 */
function deliveriesOf(attack: IncomingAttack, { locks }: RealPlay): Delivery[] {
  const { fates, announcedAt } = attack
  const confirmed = timeOfFrame(attack.confirmedAt)
  const deliveries: { time: number; rows: number; gap: number | undefined }[] = []
  for (let row = 0; row < attack.rows; row++) {
    const fate = fates[row]
    const isEarly = fate && locks[fate.piece]!.time < confirmed
    const pieceEntered = (fate && locks[fate.piece - 1]?.time) ?? -1
    const time = isEarly ? Math.max(timeOfFrame(announcedAt), pieceEntered + 1) : confirmed
    const gap = fate?.gap ?? attack.gap
    const last = deliveries.at(-1)
    const isSameGap = gap === undefined || gap === (last?.gap ?? gap)
    if (last?.time === time && isSameGap && last.rows < GARBAGE_LIMIT) {
      last.rows++
      last.gap ??= gap
    } else {
      deliveries.push({ time, rows: 1, gap })
    }
  }
  return deliveries
}

/** In the order of their times. */
export function garbageDeliveries(play: RealPlay): Delivery[] {
  return play.attacks
    .flatMap((attack) => deliveriesOf(attack, play))
    .filter(({ time }) => time <= play.endTime)
    .sort((a, b) => a.time - b.time)
}
