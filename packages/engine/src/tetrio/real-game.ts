// Plays a recorded game as TETR.IO did, to learn where and when each piece locked. Its clock runs
// in frames, which each key event cuts in two; ours has no frames, and this is the difference.
import { ceilingOf, fits, type Board } from '../field/board.js'
import { shapesOf } from '../field/shape.js'
import type { TurnDirection } from '../field/turning.js'
import { directionOf, TURNS, type Move, type Placement } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import { levelForLines } from '../game/steps/scoring.js'
import { positioned, type Piece } from '../rules/piece.js'
import { entryFor, spawnCorner } from '../rules/rules.js'
import type { KeyEvent } from './events.js'
import type { RecordedGame } from './recorded-game.js'
import { GarbageQueue, type IncomingAttack } from './garbage.js'
import { createDealer, type Dealer } from './random.js'
import { RealDirections } from './real-directions.js'
import { RealPiece } from './real-piece.js'
import { RealStack } from './real-stack.js'
import { INSTANT_SOFT_DROP, type Settings } from './settings.js'

/** After a piece locks by itself, a hard drop is ignored for this many frames or parts of one. */
const GUARDED_STEPS = 7
/** Dealt beyond the last, so that "Play from here" carries on with the real pieces for a while. */
const SPARE_PIECES = 14

/** Times are in microseconds. */
export interface RealKey extends Pick<KeyEvent, 'type' | 'input' | 'isEarly'> {
  readonly time: number
}

/** A lock, with the keys since the one before. */
export interface RealLock {
  readonly keys: readonly RealKey[]
  readonly time: number
  readonly placement: Placement
  readonly usedHold: boolean
  /** After any clear or garbage. */
  readonly board: Board
}

export interface RealPlay {
  readonly locks: readonly RealLock[]
  /** Those after the last lock. */
  readonly lastKeys: readonly RealKey[]
  readonly endTime: number
  readonly attacks: readonly IncomingAttack[]
  readonly queue: string
}

export const timeOfFrame = (frame: number): number => Math.round((frame * 1e6) / 60)

class RealGame {
  readonly locks: RealLock[] = []
  readonly garbage: GarbageQueue
  readonly dealer: Dealer
  keys: RealKey[] = []
  /** Null once the game is over. */
  piece: RealPiece | null = null
  private readonly ready: GameState
  private readonly settings: Settings
  private readonly stack: RealStack
  private readonly directions: RealDirections
  private readonly down = new Set<Move>()
  private frame = 0
  private subframe = 0
  /** Rows a frame. */
  private gravity = 0
  private level = 0
  private held: Piece | undefined
  private usedHold = false
  private hasHitWall = false
  private guardedSteps = 0

  constructor(recorded: RecordedGame, ready: GameState) {
    const { settings } = recorded
    this.ready = ready
    this.settings = settings
    this.garbage = new GarbageQueue(recorded, ready.rules.garbage!)
    this.stack = new RealStack(ready.rules, this.garbage)
    this.dealer = createDealer(settings.seed, settings.bagtype, settings.no_szo)
    this.directions = new RealDirections(settings.handling)
    this.gravity = settings.g
    this.enterNext()
  }

  /** The last instant of a frame still belongs to it. */
  get time(): number {
    return Math.min(timeOfFrame(this.frame + this.subframe), timeOfFrame(this.frame + 1) - 1)
  }

  finishFrame(): void {
    this.advanceTo(1)
    this.subframe = 0
    if (++this.frame > this.settings.gmargin) this.gravity += this.settings.gincrease / 60
  }

  handle({ type, input, subframe, isEarly }: KeyEvent): void {
    this.advanceTo(subframe)
    const isGuarded = input === 'hardDrop' && type === 'press' && this.guardedSteps > 0
    if (!this.piece || isGuarded) return
    this.keys.push({ type, input, isEarly, time: this.time })
    if (type === 'press') return this.press(input, isEarly)
    this.down.delete(input)
    if (directionOf(input)) this.directions.release(directionOf(input))
  }

  private press(input: Move, isEarly: boolean): void {
    this.down.add(input)
    if (directionOf(input)) {
      this.directions.press(directionOf(input), isEarly)
      this.shift(1)
    } else if (input === 'hardDrop' && this.settings.allow_harddrop) {
      this.piece!.sink(Infinity)
      this.lock()
    } else if (input === 'hold') {
      this.hold()
    } else if (TURNS[input]) {
      this.turn(TURNS[input])
    }
  }

  private advanceTo(subframe: number): void {
    if (subframe <= this.subframe || !this.piece) return
    const frames = subframe - this.subframe
    this.subframe = subframe
    this.shift(this.directions.advance(frames))
    if (this.guardedSteps > 0) this.guardedSteps--
    if (!this.piece.fall(this.rowsIn(frames), frames)) return
    if (this.settings.handling.safelock) this.guardedSteps = GUARDED_STEPS
    this.lock()
  }

  /** A soft drop has a least distance, however small the part of a frame. */
  private rowsIn(frames: number): number {
    const { sdf } = this.settings.handling
    const rows = this.gravity * frames
    if (!this.down.has('softDrop')) return rows
    return sdf === INSTANT_SOFT_DROP ? 400 * frames : Math.max(rows * sdf, 0.05 * sdf)
  }

  /** From version 17, a piece that falls at once does so between one column and the next. */
  private landIfInstant(): void {
    const { version, boardheight, gravitymay20g, handling } = this.settings
    const isInstant = this.gravity > boardheight && gravitymay20g
    const isDropped =
      this.down.has('softDrop') &&
      this.ready.handling.softDropFirst &&
      (handling.sdf === INSTANT_SOFT_DROP || this.gravity * handling.sdf > boardheight)
    if (version >= 17 && (isInstant || isDropped)) this.piece?.sink(Infinity)
  }

  private shift(columns: number): void {
    for (let moved = 0; moved < columns; moved++) {
      this.hasHitWall = !this.piece!.shift(this.directions.direction)
      if (this.hasHitWall) return
      this.landIfInstant()
    }
  }

  private turn(direction: TurnDirection): void {
    if (direction === 'half' && !this.settings.allow180) return
    if (this.piece!.turn(direction) && this.hasHitWall) this.directions.cutCharge()
  }

  private hold(): void {
    if (this.usedHold || !this.settings.display_hold) return
    const swapped = this.held
    this.held = this.piece!.active.piece
    this.usedHold = true
    this.spawn(swapped ?? (this.dealer.next() as Piece))
  }

  private lock(): void {
    const { stack, time, usedHold } = this
    const { rules, goal } = this.ready
    const placement = stack.lock(this.piece!.active, this.piece!.spin, this.frame, time)
    this.locks.push({ keys: this.keys, time, placement, usedHold, board: stack.board })
    this.keys = []
    this.usedHold = false
    if (goal.type === 'lines' && stack.lines >= goal.lines) this.piece = null
    else this.enterNext()
    if (stack.board.length === ceilingOf(rules)) this.piece = null
  }

  private enterNext(): void {
    const level = levelForLines(this.ready, this.stack.lines)
    if (this.settings.levels && level !== this.level) {
      this.gravity = 1000 / 60 / entryFor(this.ready.rules.gravity!, level - 1)
    }
    this.level = level
    this.spawn(this.dealer.next() as Piece)
  }

  private spawn(piece: Piece): void {
    const { rules, handling } = this.ready
    const { board, combo } = this.stack
    if (this.hasHitWall) this.directions.cutCharge()
    this.hasHitWall = false
    const shape = shapesOf(rules, piece)[0]!
    const lifts = rules.liftAfterClear && combo > 0
    let { x, y } = spawnCorner(rules, shape.entryWidth)
    while (lifts && !fits(rules, board, shape, x, y) && y < ceilingOf(rules)) y++
    const active = positioned({ piece, rotation: 0, color: 0 }, 0, x, y)
    const isFree = fits(rules, board, shape, x, y)
    this.piece = isFree ? new RealPiece(rules, this.settings, board, active) : null
    if (!this.piece) return
    if (handling.initialHold && this.down.has('hold') && !this.usedHold) return this.hold()
    if (handling.initialTurn) this.turnByHeldKeys()
    this.landIfInstant()
  }

  private turnByHeldKeys(): void {
    const quarters = (['rotateCw', 'rotate180', 'rotateCcw'] as const).reduce(
      (sum, input, index) => sum + (this.down.has(input) ? index + 1 : 0),
      0,
    )
    const direction = ([undefined, 'cw', 'half', 'ccw'] as const)[quarters % 4]
    if (direction) this.turn(direction)
  }
}

/** `ready` is our game with the recording's rules, goal and handling. */
export function playRecording(recorded: RecordedGame, ready: GameState): RealPlay {
  const { events, lastFrame } = recorded
  const game = new RealGame(recorded, ready)
  for (let frame = 0, next = 0; frame <= lastFrame && game.piece; frame++) {
    for (let event; (event = events[next])?.frame === frame; next++) {
      if ('input' in event!) game.handle(event)
      else game.garbage.receive(event!)
    }
    if (game.piece) game.finishFrame()
  }
  return {
    locks: game.locks,
    lastKeys: game.keys,
    endTime: game.time,
    attacks: game.garbage.attacks,
    queue: game.dealer.queue(SPARE_PIECES),
  }
}
