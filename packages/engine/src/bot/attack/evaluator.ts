// Plays a move on a position and scores the result. The search only compares the scores.
import { countBits } from '../../base/bits.js'
import type { Clear } from '../../rules/clears.js'
import { PIECES, SPINS } from '../../rules/piece.js'
import type { Beam } from './beam.js'
import { heightOf, type Columns } from './columns.js'
import type { Form } from './forms.js'
import { FULL_SPIN, NO_SPIN } from './landings.js'
import { piecesToPerfectClear } from './perfect.js'
import { NO_PIECE, type Position } from './position.js'
import { StackEvaluator } from './stack-value.js'
import { I, T, type SearchRules } from './search-rules.js'
import type { AttackWeights } from './weights.js'

/** What is the same for all the moves of one piece from one position. */
export interface Ply {
  parent: Position
  piece: number
  /** The piece that is left over. */
  spare: number
  /** How many pieces are played before this one. */
  depth: number
  /** How many the search will play after it. */
  piecesLeft: number
  /** How many Ts are among the previews that follow. */
  laterTs: number
}

/** A perfect clear that needs more pieces than this counts for nothing. */
const PERFECT_REACH = 5
/** More than any stack is worth. */
const WIN = 1e6

function isUnderCover(columns: Columns, { masks }: Form, left: number, bottom: number): boolean {
  return masks.some((mask, x) => heightOf(columns[left + x]!) > bottom + heightOf(mask))
}

export class Evaluator {
  private readonly searchRules: SearchRules
  private readonly weights: AttackWeights
  private readonly stack: StackEvaluator
  /** In the order of `PIECES`. */
  private readonly heldValues: Float64Array
  /** Streaks that are worth nothing are not counted, so that equal stacks merge in the beam. */
  private readonly countsStreaks: boolean

  constructor(searchRules: SearchRules, weights: AttackWeights) {
    this.searchRules = searchRules
    this.weights = weights
    this.stack = new StackEvaluator(searchRules, weights)
    const { attack, attackDelay, combo, backToBack, surge } = weights
    this.countsStreaks = [attack, attackDelay, combo, backToBack, surge].some(Boolean)
    const { heldI, heldO, heldSZ, heldT } = weights
    const held: Record<string, number> = { I: heldI, O: heldO, S: heldSZ, T: heldT, Z: heldSZ }
    this.heldValues = Float64Array.from(PIECES, (piece) => held[piece] ?? 0)
  }

  /** Makes the beam's candidate the position after a move. It scores `-Infinity` if the game is lost. */
  play(
    { candidate: child, threshold }: Beam,
    ply: Ply,
    form: Form,
    x: number,
    y: number,
    spin: number,
  ): void {
    const { weights, searchRules } = this
    const { parent, piece, spare } = ply
    const full = child.follow(parent, form, x, y)
    child.piece = piece
    child.spin = spin
    child.spare = spare
    let earned =
      parent.earned +
      (full === 0 ? this.letGarbageIn(child) : this.clear(child, full, spin, ply.depth))
    if (piece === T && searchRules.slotsPay && (full === 0 || spin !== FULL_SPIN))
      earned += weights.wastedT
    if (piece === I && countBits(full) < 4) earned += weights.wastedI
    if (weights.tuck !== 0 && isUnderCover(parent.columns, form, x, y)) earned += weights.tuck
    child.earned = earned
    if (child.rowsToWin <= 0) {
      child.score = WIN + earned
      return
    }
    const besidesStack =
      earned + this.streakAndHoldValue(child) + this.perfectChance(child, ply.piecesLeft)
    const tsInSight = ply.laterTs + (spare === T ? 1 : 0)
    child.score = besidesStack + this.stack.value(child, tsInSight, threshold - besidesStack)
  }

  /** Going by areas alone. */
  couldEmptyWithSpare({ columns, cells, risen, spare }: Position): boolean {
    if (!this.searchRules.perfectPays || risen > 0 || spare === NO_PIECE) return false
    return piecesToPerfectClear(columns, cells, 1) === 1
  }

  private letGarbageIn(position: Position): number {
    const rows = Math.min(position.incoming, this.searchRules.garbageCap)
    position.combo = 0
    position.incoming -= rows
    position.risen += rows
    return this.weights.garbageTaken * rows
  }

  private clear(position: Position, rows: number, spin: number, depth: number): number {
    const { weights } = this
    const lines = countBits(rows)
    const garbageLines = countBits(rows & position.garbageRows)
    const perfect = position.clear(rows)
    const clear: Clear = {
      lines: Math.min(lines, 4),
      spin: SPINS[spin]!,
      perfect,
      hasGarbage: garbageLines > 0,
      combo: position.combo,
      chain: position.backToBack,
    }
    const attack = this.searchRules.attackOf(clear)
    position.combo = this.countsStreaks ? position.combo + 1 : 0
    position.rowsToWin -= this.searchRules.winsByDigging ? garbageLines : lines
    position.backToBack = this.countsStreaks ? this.searchRules.chainAfter(clear) : 0
    position.incoming = Math.max(0, position.incoming - Math.floor(attack))
    return (
      attack * (weights.attack + weights.attackDelay * depth) +
      weights.line * lines +
      weights.garbageLine * garbageLines +
      (lines < 4 && spin === NO_SPIN ? weights.burn : 0) +
      (perfect ? weights.perfectClear : 0)
    )
  }

  /** The way to a perfect clear leads through ugly stacks, which this keeps in the beam. */
  private perfectChance({ columns, cells, risen, spare }: Position, piecesLeft: number): number {
    const { weights } = this
    if (!this.searchRules.perfectPays || risen > 0 || cells === 0) return 0
    const pieces = piecesToPerfectClear(columns, cells, PERFECT_REACH)
    if (pieces === Infinity) return 0
    const inSight = piecesLeft > 0 && spare !== NO_PIECE ? piecesLeft + 1 : piecesLeft
    return pieces <= inSight
      ? weights.perfectInSight + weights.perfectPiece * (PERFECT_REACH - pieces)
      : weights.perfectInReach
  }

  /** What the streaks and the held piece promise. */
  private streakAndHoldValue({ combo, backToBack, spare }: Position): number {
    const { weights, searchRules } = this
    return (
      weights.combo * combo +
      (backToBack > 0 && searchRules.chainPays ? weights.backToBack : 0) +
      (backToBack > 1 && searchRules.surges ? weights.surge * (backToBack - 1) : 0) +
      (spare === NO_PIECE ? 0 : this.heldValues[spare]!)
    )
  }
}
