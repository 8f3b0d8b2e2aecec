import { checkSeed, refuse } from '../../base/checks.js'
import { requireSeven } from '../../field/tetrominoes.js'
import { invalidData } from '../../formats/text.js'
import { COLUMNS } from '../../fumen/page.js'
import type { Placement } from '../../game/actions.js'
import { createGame } from '../../game/create.js'
import { isSamePlacement } from '../../game/locks.js'
import { canHold } from '../../game/selectors.js'
import { checkGame, draftOf, type GameState } from '../../game/state.js'
import { takeNext } from '../../game/steps/deal.js'
import type { GivenRules } from '../../rules/defaults.js'
import { PIECES, type Piece } from '../../rules/piece.js'
import type { Rules } from '../../rules/rules.js'
import { knownPieces } from '../../search/known-pieces.js'
import { ordersOf, parsePattern } from '../pattern.js'
import { LayoutBuilder } from './builder.js'
import { layoutsOf, type PlacedPiece } from './layouts.js'

/** How an attempt at an opener stands. */
export type OpenerProgress =
  | { readonly status: 'built' }
  /** The last piece is no part of the shape, or the pieces to come cannot finish it. */
  | { readonly status: 'misplaced' | 'stuck' }
  | {
      readonly status: 'building'
      /** Whether the layout to follow is the mirror of one that was drawn. */
      readonly isMirror: boolean
      /** Its pieces that are still to be placed, where they belong on the field as it is. */
      readonly missing: readonly PlacedPiece[]
      /** The one of them to place now. */
      readonly next: PlacedPiece
      readonly holdsFirst: boolean
    }

/** What `createOpenerDrill` gives. */
export interface OpenerDrill {
  /** The first layout, top row first. */
  readonly picture: readonly string[]
  /** How many of the 5,040 first bags can build it, or begin it if it takes more than one bag. */
  readonly countFirstBags: () => { readonly buildable: number; readonly total: number }
  /** Options for `createGame`, with bags that can build it. */
  readonly deal: (seed: number | string) => { readonly board: string[]; readonly queue: string }
  /** Judges a game that `deal` began, from the `lock` events of all its pieces so far. */
  readonly judge: (game: GameState, locks: readonly Lock[]) => OpenerProgress
}

type Lock = Placement & { readonly piece: Piece }

interface Attempt {
  readonly builder: LayoutBuilder
  readonly placed: number
}

/** One bag in a hundred is found at once, and a shape that none can build is refused in a moment. */
const DEALS_TRIED = 5000
/** More than three bags and the previews. */
const PIECES_AHEAD = 30

function bagsFor({ layout }: LayoutBuilder): number {
  const count = (letter: Piece): number =>
    layout.pieces.filter(({ piece }) => piece === letter).length
  return Math.max(...layout.pieces.map(({ piece }) => count(piece)))
}

function afterLock({ builder, placed }: Attempt, lock: Lock): Attempt[] {
  return builder
    .missing(placed)
    .filter((index) => builder.waysIn(placed, index).some((way) => isSamePlacement(way, lock)))
    .map((index) => ({ builder, placed: placed | (1 << index) }))
}

function adviceOn({ builder, placed }: Attempt, game: GameState): OpenerProgress | undefined {
  const known = knownPieces(game, PIECES_AHEAD).map(({ piece }) => piece)
  // In an entry delay the first preview is about to be the piece in play.
  const active = game.active?.piece ?? known.shift() ?? ''
  const spare = game.holding?.piece ?? known.shift() ?? ''
  const later = known.join('')
  const atOnce = builder.nextPiece(placed, active, spare + later, false)
  const mayHold = game.active ? canHold(game) : game.rules.hold
  const index =
    atOnce ?? (mayHold ? builder.nextPiece(placed, spare, active + later, false) : undefined)
  if (index === undefined) return undefined
  return {
    status: 'building',
    isMirror: builder.layout.isMirror,
    missing: builder.missing(placed).map((at) => builder.onField(placed, at)),
    next: builder.onField(placed, index),
    holdsFirst: atOnce === undefined,
  }
}

function judge(builders: LayoutBuilder[], game: GameState, locks: readonly Lock[]): OpenerProgress {
  const begun = builders
    .filter(({ board }) => board.join() === game.setup.board.join())
    .map((builder) => ({ builder, placed: 0 }))
  const attempts = locks.reduce((open, lock) => open.flatMap((one) => afterLock(one, lock)), begun)
  if (attempts.length === 0) return { status: 'misplaced' }
  if (attempts.some(({ builder, placed }) => placed === builder.whole)) return { status: 'built' }
  for (const attempt of game.status === 'over' ? [] : attempts) {
    const advice = adviceOn(attempt, game)
    if (advice) return advice
  }
  return { status: 'stuck' }
}

/**
 * Reads an opener from a fumen. Its coloured cells are the pieces to place, and grey ones are there
 * from the start. Further pages on the same base are other layouts or steps towards one, and the
 * mirror of each counts too. A T that can clear rows with a spin must do so.
 *
 * @throws `TetrisError` with code `invalid-data` if it shows no shape that bags can build, or
 * `too-large` past three bags or 64 layouts.
 * @example
 * const game = createGame(createOpenerDrill(fumen).deal(1))
 */
export function createOpenerDrill(fumen: string, givenRules?: GivenRules): OpenerDrill {
  const { rules } = createGame({ rules: givenRules })
  requireSeven(rules, 'An opener')
  if (rules.columns !== COLUMNS) {
    refuse('invalid-option', 'rules.columns', `${COLUMNS} for an opener`, rules.columns)
  }
  const builders = layoutsOf(fumen, rules).map((layout) => new LayoutBuilder(layout, rules))
  const length = PIECES.length * Math.max(...builders.map(bagsFor))

  function dealBags(seed: number | string): { board: string[]; queue: string } {
    const bagged: Rules = { ...rules, randomizer: { type: 'bag' }, previews: 0 }
    const dealer = draftOf(createGame({ rules: bagged, seed: checkSeed('invalid-option', seed) }))
    for (let tries = 0; tries < DEALS_TRIED; tries++) {
      const queue = Array.from({ length }, () => takeNext(dealer).piece).join('')
      const builder = builders.find((one) => one.canBuild(0, queue, false))
      if (builder) return { board: builder.board, queue }
    }
    return invalidData('no bags can build the opener; a piece may be floating or shut in')
  }

  function countFirstBags(): { buildable: number; total: number } {
    const bags = ordersOf(parsePattern('*!'), PIECES.length)
    const builds = (bag: string): boolean =>
      builders.some((builder) => builder.canBuild(0, bag, bagsFor(builder) > 1))
    return { buildable: bags.filter(builds).length, total: bags.length }
  }

  dealBags(0)
  return {
    picture: builders[0]!.layout.picture.toReversed(),
    countFirstBags,
    deal: dealBags,
    judge(game, locks) {
      const areLocks = Array.isArray(locks) && locks.every((lock?: Lock) => lock?.cells)
      if (!areLocks) refuse('invalid-option', 'locks', 'a list of lock events', locks)
      return judge(builders, checkGame('game', game), locks)
    },
  }
}
