// A beam search, one layer for each piece in sight. Hold is a spare piece: at every layer either
// the spare or the next piece is played, and the other becomes the spare.
import { Beam } from './beam.js'
import type { Form } from './forms.js'
import type { Evaluator, Ply } from './evaluator.js'
import { forEachLanding, type LandingVisitor } from './landings.js'
import { NO_PIECE, type Position } from './position.js'
import { T, type SearchRules } from './search-rules.js'

/** A move that is on offer now. */
export interface FirstMove {
  readonly piece: number
  readonly spare: number
  readonly form: Form
  readonly x: number
  readonly y: number
  readonly spin: number
}

export interface SearchResult {
  /** The end of the best line, or `null` if every first move loses. */
  readonly best: Position | null
  /** Indexes of the first moves that do not lose at once. Those that lasted longest come first. */
  readonly ranking: readonly number[]
  readonly positions: number
  readonly depth: number
  /** Whether every line that was kept loses with the piece after `depth`. */
  readonly isDeadEnd: boolean
}

/** A layer is worth searching only with this many positions to spend on it. */
const SMALLEST_LAYER = 200
/** About how many moves a position has for each column of the field. */
const MOVES_PER_COLUMN = 3
/** A beam keeps more positions than the next layer should need, so that it does not run out. */
const RESERVE = 1.3
/** How many positions of the last layer are tried with the spare, for a perfect clear. */
const NEARLY_PERFECT_WIDTH = 8

export class Search implements LandingVisitor {
  private readonly searchRules: SearchRules
  private readonly evaluator: Evaluator
  private readonly root: Position
  private readonly ply: Ply
  private beam: Beam
  /** Positions of the last layer that one more piece could empty. */
  private readonly nearlyPerfect: Beam
  private positions = 0
  /** The count of positions at which the present layer must stop. */
  private limit = Infinity

  constructor(searchRules: SearchRules, evaluator: Evaluator, root: Position) {
    this.searchRules = searchRules
    this.evaluator = evaluator
    this.root = root
    this.ply = { parent: root, piece: 0, spare: 0, depth: 0, piecesLeft: 0, laterTs: 0 }
    this.beam = new Beam(Infinity, searchRules.columns)
    this.nearlyPerfect = new Beam(NEARLY_PERFECT_WIDTH, searchRules.columns)
  }

  /**
   * Chooses between several first moves, or follows a single one as far as the pieces are known.
   *
   * @param later The pieces of the layers after the first.
   */
  run(moves: readonly FirstMove[], later: readonly number[], effort: number): SearchResult {
    const layers = Math.min(later.length, Math.floor((effort - moves.length) / SMALLEST_LAYER))
    this.ply.piecesLeft = Math.max(0, layers)
    let layer = this.firstLayer(moves, later)
    let ranking = firstMovesOf(layer)
    // How many first moves still have a line in the beam.
    let contenders = ranking.length
    let depth = 1
    // Once every line begins with the same move, looking further changes no choice.
    while (depth <= layers && contenders > (moves.length > 1 ? 1 : 0) && layer[0]!.rowsToWin > 0) {
      const layersLeft = layers - depth + 1
      const budget = Math.floor((effort - this.positions) / layersLeft)
      this.ply.piecesLeft = layersLeft - 1
      this.limit = this.positions + budget
      this.beam = new Beam(layersLeft === 1 ? 1 : this.widthFor(budget), this.searchRules.columns)
      const next = this.nextLayer(layer, later.slice(depth - 1), depth)
      const leaders = firstMovesOf(next)
      contenders = leaders.length
      if (contenders === 0) break
      ranking = [...new Set([...leaders, ...ranking])]
      layer = next
      depth++
    }
    const { positions } = this
    return { best: layer[0] ?? null, ranking, positions, depth, isDeadEnd: contenders === 0 }
  }

  visit(form: Form, x: number, y: number, spin: number): void {
    if (this.positions >= this.limit) return
    this.positions++
    const { beam, evaluator, ply, nearlyPerfect } = this
    evaluator.play(beam, ply, form, x, y, spin)
    const isNearlyPerfect = ply.piecesLeft === 0 && evaluator.couldEmptyWithSpare(beam.candidate)
    beam.offer()
    if (!isNearlyPerfect) return
    evaluator.play(nearlyPerfect, ply, form, x, y, spin)
    nearlyPerfect.offer()
  }

  /** The spare is one more known piece. It is spent only where it makes a perfect clear. */
  private finishWithSpare(): void {
    const { beam, evaluator } = this
    for (const parent of this.nearlyPerfect.bestFirst()) {
      const ply = { ...this.ply, parent, piece: parent.spare, spare: NO_PIECE }
      forEachLanding(parent.columns, this.searchRules.movements[parent.spare]!, {
        visit(form, x, y, spin) {
          evaluator.play(beam, ply, form, x, y, spin)
          if (beam.candidate.cells === 0) beam.offer()
        },
      })
    }
  }

  private widthFor(budget: number): number {
    return Math.ceil((RESERVE * budget) / (MOVES_PER_COLUMN * this.searchRules.columns))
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
    if (this.ply.piecesLeft === 0) this.finishWithSpare()
    return this.beam.bestFirst()
  }

  private expand(parent: Position, piece: number, spare: number): void {
    const { ply } = this
    ply.parent = parent
    ply.piece = piece
    ply.spare = spare
    forEachLanding(parent.columns, this.searchRules.movements[piece]!, this)
  }
}

function countTs(pieces: readonly number[]): number {
  return pieces.filter((piece) => piece === T).length
}

function firstMovesOf(layer: readonly Position[]): number[] {
  return [...new Set(layer.map(({ firstMove }) => firstMove))]
}
