// A beam search, one layer for each piece in sight. Hold is a spare piece: at every layer either
// the spare or the next piece is played, and the other becomes the spare.
import { Beam } from './beam.js'
import type { Form } from './forms.js'
import type { Judge, Ply } from './judge.js'
import { forEachLanding, type LandingVisitor } from './landings.js'
import { NO_PIECE, type Position } from './position.js'
import { T, type Terms } from './terms.js'

/** A move that is on offer now. */
export interface FirstMove {
  readonly piece: number
  readonly spare: number
  readonly form: Form
  readonly x: number
  readonly y: number
  readonly spin: number
}

export interface Finding {
  /** An index into the first moves, or `null` if they all lose. */
  readonly move: number | null
  readonly positions: number
  readonly depth: number
}

/** A layer is worth searching only with this many positions to spend on it. */
const SMALLEST_LAYER = 200
/** About how many moves a position has for each column of the field. */
const MOVES_PER_COLUMN = 3
/** A beam keeps more positions than the next layer should need, so that it does not run out. */
const RESERVE = 1.3

export class Search implements LandingVisitor {
  private readonly terms: Terms
  private readonly judge: Judge
  private readonly root: Position
  private readonly ply: Ply
  private readonly unused: Position[] = []
  private beam: Beam
  private positions = 0
  /** The count of positions at which the present layer must stop. */
  private limit = Infinity

  constructor(terms: Terms, judge: Judge, root: Position) {
    this.terms = terms
    this.judge = judge
    this.root = root
    this.ply = { parent: root, piece: 0, spare: 0, depth: 0, piecesLeft: 0, laterTs: 0 }
    this.beam = new Beam(Infinity, terms.columns, this.unused)
  }

  /** @param later The pieces of the layers after the first. */
  run(moves: readonly FirstMove[], later: readonly number[], effort: number): Finding {
    const layers = Math.min(later.length, Math.floor((effort - moves.length) / SMALLEST_LAYER))
    this.ply.piecesLeft = Math.max(0, layers)
    let layer = this.firstLayer(moves, later)
    let depth = 1
    // Once every line begins with the same move, looking further changes nothing.
    while (depth <= layers && layer.some(({ firstMove }) => firstMove !== layer[0]!.firstMove)) {
      const layersLeft = layers - depth + 1
      const budget = Math.floor((effort - this.positions) / layersLeft)
      const width = layersLeft === 1 ? 1 : this.widthFor(budget)
      this.ply.piecesLeft = layersLeft - 1
      this.limit = this.positions + budget
      this.beam = new Beam(width, this.terms.columns, this.unused)
      const next = this.nextLayer(layer, later.slice(depth - 1), depth)
      if (next.length === 0) break
      for (const position of layer) this.unused.push(position)
      layer = next
      depth++
    }
    return { move: layer[0]?.firstMove ?? null, positions: this.positions, depth }
  }

  visit(form: Form, x: number, y: number, spin: number): void {
    if (this.positions >= this.limit) return
    this.positions++
    this.judge.play(this.beam, this.ply, form, x, y, spin)
    this.beam.offer()
  }

  private widthFor(budget: number): number {
    return Math.ceil((RESERVE * budget) / (MOVES_PER_COLUMN * this.terms.columns))
  }

  private firstLayer(moves: readonly FirstMove[], later: readonly number[]): Position[] {
    const { ply, root } = this
    ply.laterTs = countTs(later)
    moves.forEach(({ piece, spare, form, x, y, spin }, index) => {
      root.firstMove = index
      ply.piece = piece
      ply.spare = spare
      this.visit(form, x, y, spin)
    })
    return this.beam.bestFirst()
  }

  private nextLayer(
    parents: readonly Position[],
    pieces: readonly number[],
    depth: number,
  ): Position[] {
    const next = pieces[0]!
    this.ply.depth = depth
    this.ply.laterTs = countTs(pieces.slice(1))
    for (const parent of parents) {
      if (this.positions >= this.limit) break
      const { spare } = parent
      this.expand(parent, next, spare)
      if (spare !== NO_PIECE && spare !== next) this.expand(parent, spare, next)
    }
    return this.beam.bestFirst()
  }

  private expand(parent: Position, piece: number, spare: number): void {
    const { ply } = this
    ply.parent = parent
    ply.piece = piece
    ply.spare = spare
    forEachLanding(parent.columns, this.terms.movers[piece]!, this)
  }
}

function countTs(pieces: readonly number[]): number {
  return pieces.filter((piece) => piece === T).length
}
