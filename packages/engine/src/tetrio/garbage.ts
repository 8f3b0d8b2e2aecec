// TETR.IO's queue of incoming garbage. A gap is drawn only as its row rises, from numbers that
// cancelling also uses, so a whole game must be played before its batches can be stated.
import type { GarbageFlow } from '../rules/rules.js'
import type { GarbageEvent } from './events.js'
import type { RecordedGame } from './recorded-game.js'
import { createRandom, type Random } from './random.js'
import type { Settings } from './settings.js'

/** From this day, cancelling a whole batch moves the gap, as letting it rise does. */
const CANCELLING_MOVES_GAP = '2025-05-06T19'

/** What became of one row of an attack. */
export interface RowFate {
  /** Its gap's column, or `null` if it was cancelled. */
  readonly gap: number | null
  /** How many pieces had locked before the one that decided it. */
  readonly piece: number
}

export interface IncomingAttack {
  readonly id: string
  readonly rows: number
  readonly gap: number | undefined
  readonly announcedAt: number
  /** The frame at which it started to travel; Infinity if it never did. */
  confirmedAt: number
  /** Of its first rows; the rest are still pending. */
  readonly fates: RowFate[]
}

export class GarbageQueue {
  /** Every attack of the game, in the order of their announcing. */
  readonly attacks: IncomingAttack[] = []
  private pending: IncomingAttack[] = []
  /** The rows left of each batch sent, which an attack that crosses it cancels. */
  private readonly batchesSent: number[] = []
  private rowsSent = 0
  private gap: number | undefined
  private hasGapJustMoved = false
  private readonly settings: Settings
  private readonly flow: GarbageFlow
  private readonly random: Random
  private readonly isModern: boolean

  constructor({ settings, date }: RecordedGame, flow: GarbageFlow) {
    this.settings = settings
    this.flow = flow
    this.random = createRandom(settings.seed)
    this.isModern = date >= CANCELLING_MOVES_GAP
  }

  receive({ type, id, frame, rows: given, gap, batchesSeen }: GarbageEvent): void {
    if (type === 'confirm') {
      const attack = this.pending.find((other) => other.id === id)
      if (attack) attack.confirmedAt = Math.min(attack.confirmedAt, frame)
      return
    }
    const { batchesSent, settings } = this
    let rows = given
    const crossesFrom = settings.passthrough === 'zero' ? batchesSeen : undefined
    for (let index = crossesFrom ?? Infinity; rows > 0 && index < batchesSent.length; index++) {
      const crossed = Math.min(rows, batchesSent[index]!)
      batchesSent[index]! -= crossed
      rows -= crossed
    }
    // A longer queue is already fatal.
    if (rows === 0 || this.pending.length === 100) return
    const attack = { id, rows, gap, announcedAt: frame, confirmedAt: Infinity, fates: [] }
    this.attacks.push(attack)
    this.pending.push(attack)
  }

  /** Cancels pending rows with one batch of the player's attack, and sends the rest. */
  cancelWith(rows: number, piece: number): void {
    const waiting = this.pending.reduce((sum, attack) => sum + attack.rows - attack.fates.length, 0)
    const isOpening = piece < this.flow.openingPieces && waiting >= this.rowsSent
    for (let left = Math.min(waiting, isOpening ? 2 * rows : rows); left > 0; left--) {
      this.settle(this.pending[0]!, { gap: null, piece })
    }
    if (rows <= waiting) return
    this.batchesSent.push(rows - waiting)
    this.rowsSent += rows - waiting
  }

  /** The gaps of the rows that rise after a lock without a clear, in the order of their rising. */
  rise(frame: number, piece: number): number[] {
    const gaps: number[] = []
    while (gaps.length < this.flow.rowsPerPiece) {
      const attack = this.pending.find((a) => a.confirmedAt + this.settings.garbagespeed <= frame)
      if (!attack) break
      const gap = attack.gap ?? this.drawGap()
      gaps.push(Math.min(gap, this.settings.boardwidth - 1))
      this.settle(attack, { gap: gaps.at(-1)!, piece })
    }
    return gaps
  }

  private settle(attack: IncomingAttack, fate: RowFate): void {
    if (attack.fates.push(fate) < attack.rows) return
    this.pending = this.pending.filter((other) => other !== attack)
    if (fate.gap === null && !this.isModern) return
    if (this.random() >= this.settings.messiness_change) return
    this.moveGap()
    this.hasGapJustMoved = this.isModern
  }

  private drawGap(): number {
    const moves = this.gap === undefined || this.random() < this.settings.messiness_inner
    if (moves && !this.hasGapJustMoved) this.moveGap()
    this.hasGapJustMoved = false
    return this.gap!
  }

  private moveGap(): void {
    const { boardwidth, messiness_center, messiness_nosame } = this.settings
    const margin = messiness_center ? Math.round(boardwidth / 5) : 0
    const avoided = messiness_nosame ? this.gap : undefined
    const choices = boardwidth - 2 * margin - (avoided === undefined ? 0 : 1)
    const column = margin + Math.floor(this.random() * choices)
    this.gap = avoided !== undefined && column >= avoided ? column + 1 : column
  }
}
