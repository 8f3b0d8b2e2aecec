// The stacks that lead from one board to a perfect clear of a set height, shared between many
// orders of pieces. The moves of a piece on a stack are worked out once, and so is the verdict on a
// stack with some pieces to come. Most orders therefore only walk over what others have found.
import { TetrisError } from '../base/error.js'
import { placementOf, type Spot } from '../bot/landing.js'
import type { Placement } from '../game/actions.js'
import type { Rules } from '../rules/rules.js'
import { forEachRestingPlace } from '../search/resting-places.js'
import { cached } from './cached.js'
import { roughnessOf, withPiece, type Rows } from './rows.js'
import { createSpawner, type Spawner } from './spawner.js'
import { Tiler } from './tiling.js'

/** The pieces of a perfect clear in the order that they are placed. */
export type Solution = readonly {
  readonly piece: string
  readonly action: { readonly type: 'place'; readonly placement: Placement }
}[]

interface Stack {
  /** One for each row that is left to clear, empty ones included. */
  readonly rows: Rows
  /** By piece. */
  readonly moves: Record<string, Move[] | undefined>
}

/** A stack, with some pieces to come in an order that is yet to be told. */
interface Node {
  readonly stack: Stack
  /** By piece: the moves that are not yet known to be hopeless with these pieces. */
  readonly edges: Record<string, Edge[] | undefined>
  /** By piece: the moves that were part of a way for some order. */
  readonly proven: Record<string, Proven[] | undefined>
  /** By order: the first step of a way, or `null` if there is none. */
  readonly steps: Map<Queue, Step | null>
}

/** A move, with what it leads to once it has been tried. */
type Edge = Move | { readonly move: Move; readonly to: Node }

interface Proven {
  readonly move: Move
  /** `null` where the move clears the last row. */
  readonly to: Node | null
}

interface Move extends Spot {
  /** Many ways share each move, and a copy for each would outweigh the graph. */
  written: Solution[number] | undefined
}

/** The pieces still to be played. With hold, either of the first two can go next. */
interface Queue {
  readonly pieceSet: PieceSet
  readonly choices: readonly Choice[]
}

/** Some pieces, whatever their order. */
interface PieceSet {
  readonly pieces: string
  /** By `keyOf` the rows; `null` where these pieces cannot fill them. */
  readonly nodes: Map<string, Node | null>
}

interface Choice {
  readonly piece: string
  readonly rest: Queue
}

interface Step {
  readonly move: Move
  /** `null` after the last piece. */
  readonly next: Step | null
}

/** About how many bytes each thing takes that is remembered. */
const SIZES = { node: 860, queue: 300, move: 80, deadEnd: 70, step: 50, edge: 40 }

/** A step of tiling takes as long as remembering so many bytes. About 50 MB take a second. */
const STEP_WORK = 8

/** What one order may take, in bytes of work, and one of its stacks, in steps of tiling. */
interface Allowance {
  readonly work: number
  readonly tilingSteps?: number
}

/** Up to so many pieces, every way can be tried. solution-finder's hardest test takes 250 MB. */
const FEW_PIECES = 12
const FOR_FEW: Allowance = { work: 320e6 }
/** With more, a way is found or tiling rules them all out at once, or else no patience would do. */
const FOR_MANY: Allowance = { work: 60e6, tilingSteps: 50_000 }

const NONE: readonly Proven[] = []

/** A character for each row that has up to 16 columns, and two for a wider one. */
function keyOf(rows: Rows, columns: number): string {
  const high = columns > 16 ? rows.map((row) => row >> 16) : []
  return String.fromCharCode(...rows, ...high)
}

function write(move: Move): Solution[number] {
  return { piece: move.shape.piece, action: { type: 'place', placement: placementOf(move) } }
}

/** A way made only of moves that served other orders. Most orders have one, and need no search. */
function provenStep(node: Node, choices: readonly Choice[]): Step | null {
  for (const { piece, rest } of choices) {
    for (const { move, to } of node.proven[piece] ?? NONE) {
      const next = to && (to.steps.has(rest) ? to.steps.get(rest) : provenStep(to, rest.choices))
      if (next || !to) return { move, next: next ?? null }
    }
  }
  return null
}

export class StackGraph {
  /** About how many bytes are remembered. The time that it has taken grows with them. */
  size = 0
  /** The `work` at which the present order is given up. */
  private workLimit = 0
  private readonly rules: Rules
  private readonly fullRow: number
  private readonly allowance: Allowance
  private readonly tiler: Tiler
  private readonly spawn: Spawner
  private readonly stacks = new Map<string, Stack>()
  private readonly pieceSets = new Map<string, PieceSet>()
  private readonly queues = new Map<string, Queue>()
  private readonly rowTexts = new Map<number, string>()

  /** @param pieces How many the perfect clear takes. */
  constructor(rules: Rules, pieces: number) {
    this.rules = rules
    this.fullRow = (1 << rules.columns) - 1
    this.allowance = pieces <= FEW_PIECES ? FOR_FEW : FOR_MANY
    this.tiler = new Tiler(rules)
    this.spawn = createSpawner(rules)
  }

  /** @param first The piece that must go first, where hold has been used already. */
  solve(rows: Rows, order: string, first?: string): Solution | null {
    this.workLimit = this.work + this.allowance.work
    const queue = this.queueOf(order)
    const node = this.nodeOf(rows, queue)
    const choices = queue.choices.filter(({ piece }) => piece === (first ?? piece))
    const solution: Solution[number][] = []
    const start = node && (provenStep(node, choices) ?? this.firstStep(node, choices))
    for (let step = start; step; step = step.next) {
      solution.push((step.move.written ??= write(step.move)))
    }
    return solution.length > 0 ? solution : null
  }

  private firstStep(node: Node, choices: readonly Choice[]): Step | null {
    let step: Step | null = null
    for (const choice of choices) step ??= this.stepWith(node, choice)
    return step
  }

  private stepFrom(node: Node, queue: Queue): Step | null {
    let step = node.steps.get(queue)
    if (step === undefined) {
      step = this.firstStep(node, queue.choices)
      node.steps.set(queue, step)
      this.grow(SIZES.step)
    }
    return step
  }

  private stepWith({ stack, edges, proven }: Node, { piece, rest }: Choice): Step | null {
    const moves = (stack.moves[piece] ??= this.movesOf(stack.rows, piece))
    const open = (edges[piece] ??= moves.slice())
    for (let index = 0; index < open.length; index++) {
      let edge = open[index]!
      if (!('to' in edge)) {
        const rows = this.rowsAfter(stack.rows, edge)
        if (rows.length === 0) {
          proven[piece] ??= [{ move: edge, to: null }]
          return { move: edge, next: null }
        }
        const to = this.nodeOf(rows, rest)
        if (!to) {
          open.splice(index--, 1)
          continue
        }
        open[index] = edge = { move: edge, to }
        this.grow(SIZES.edge)
      }
      const next = this.stepFrom(edge.to, rest)
      if (!next) continue
      open.copyWithin(1, 0, index)[0] = edge
      const served = (proven[piece] ??= [])
      if (!served.includes(edge)) served.push(edge)
      return { move: edge.move, next }
    }
    return null
  }

  private nodeOf(rows: Rows, { pieceSet }: Queue): Node | null {
    const key = keyOf(rows, this.rules.columns)
    return cached(pieceSet.nodes, key, () => {
      const { tilingSteps } = this.allowance
      const isFillable = this.tiler.canFill(rows, rows.length, pieceSet.pieces, tilingSteps)
      this.grow(isFillable ? SIZES.node : SIZES.deadEnd)
      if (!isFillable) return null
      const stack = cached(this.stacks, key, () => ({ rows, moves: {} }))
      return { stack, edges: {}, proven: {}, steps: new Map() }
    })
  }

  private rowsAfter(before: Rows, { shape, x, y }: Move): Rows {
    return withPiece(before, shape, x, y).filter((row) => row !== this.fullRow)
  }

  private movesOf(before: Rows, piece: string): Move[] {
    const game = this.spawn(
      piece,
      before.map((row) => this.textOf(row)),
    )
    if (!game) return []
    const found: { move: Move; roughness: number }[] = []
    forEachRestingPlace(game, (shape, x, y, spin) => {
      if (shape.cells.some((cell) => y + cell[1] >= before.length)) return
      const move = { shape, x, y, spin, written: undefined }
      found.push({ move, roughness: roughnessOf(this.rowsAfter(before, move), this.fullRow) })
    })
    this.grow(SIZES.move * found.length)
    return found.sort((a, b) => a.roughness - b.roughness).map(({ move }) => move)
  }

  private queueOf(order: string): Queue {
    const known = this.queues.get(order)
    if (known) return known
    const first = order.charAt(0)
    const second = order.charAt(1)
    const later = order.slice(2)
    const swaps = this.rules.hold && second !== '' && second !== first
    if (swaps && second < first) return this.queueOf(second + first + later)
    const choices = first ? [{ piece: first, rest: this.queueOf(second + later) }] : []
    if (swaps) choices.push({ piece: second, rest: this.queueOf(first + later) })
    const queue = {
      pieceSet: this.pieceSetOf(first + (choices[0]?.rest.pieceSet.pieces ?? '')),
      choices,
    }
    this.queues.set(order, queue)
    this.grow(SIZES.queue)
    return queue
  }

  private pieceSetOf(letters: string): PieceSet {
    return cached(this.pieceSets, letters, () => {
      const pieces = Array.from(letters).sort().join('')
      return pieces === letters ? { pieces, nodes: new Map() } : this.pieceSetOf(pieces)
    })
  }

  private textOf(row: number): string {
    const cellAt = (_: unknown, x: number): string => ((row >> x) & 1 ? 'X' : '.')
    const write = (): string => Array.from({ length: this.rules.columns }, cellAt).join('')
    return cached(this.rowTexts, row, write)
  }

  private get work(): number {
    return this.size + STEP_WORK * this.tiler.steps
  }

  private grow(by: number): void {
    this.size += by
    if (this.work <= this.workLimit) return
    throw new TetrisError('too-large', 'an order has too many ways to try; ask for fewer lines')
  }
}
