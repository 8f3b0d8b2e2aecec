// From a plan to the moves that a player would be seen to make. Nothing here reads a clock.
import { TetrisError } from '../../base/error.js'
import type { Action, Move, Placement } from '../../game/actions.js'
import { lockIn } from '../../game/locks.js'
import { reduce } from '../../game/reduce.js'
import { activeCells, activePiece } from '../../game/selectors.js'
import type { GameState } from '../../game/state.js'
import { locate } from '../../game/steps/place.js'
import { fewestKeys, type KeyPress } from '../../search/key-search.js'
import { type Plan } from './target.js'

/** Moves that are made in one instant: a tap, or a stretch of a held key's slide. */
export type Stroke = readonly Action[]

/** A held key is seen to slide in this many stretches. */
const STRETCHES = 2
/** Strokes any closer than this, in milliseconds, would share a frame. */
const SHORTEST_GAP = 12

/** `null` where the piece can no longer get there. */
function keysIfReachable(game: GameState, target: Placement): KeyPress[] | null {
  if (!activePiece(game)) return null
  try {
    locate(game, target)
    return fewestKeys(game, target)
  } catch (error) {
    if (error instanceof TetrisError && error.code === 'unreachable-placement') return null
    throw error
  }
}

/** Repeats a move for as long as it moves the piece. */
function slide(from: GameState, type: Move): { game: GameState; moves: Action[] } {
  const moves: Action[] = []
  for (let game = from; ; moves.push({ type })) {
    const next = reduce(game, { type })
    if (activeCells(next).join() === activeCells(game).join()) return { game, moves }
    game = next
  }
}

/** Everything but the final drop; `null` if the target is out of reach. */
export function strokesFor(from: GameState, { holds, target }: Plan): Stroke[] | null {
  const strokes: Stroke[] = holds ? [[{ type: 'hold' }]] : []
  let game = strokes.flat().reduce(reduce, from)
  const keys = keysIfReachable(game, target)
  if (!keys) return null
  for (const { input, held } of keys) {
    if (held) {
      const slid = slide(game, input)
      const length = Math.ceil(slid.moves.length / STRETCHES)
      while (slid.moves.length > 0) strokes.push(slid.moves.splice(0, length))
      game = slid.game
    } else {
      strokes.push([{ type: input }])
      game = reduce(game, { type: input })
    }
  }
  return strokes
}

/** Whether the strokes still lead to the target with gravity at work between them. */
function rehearse(
  from: GameState,
  strokes: readonly Stroke[],
  gapMs: number,
  target: Placement,
): boolean {
  let game = from
  for (const stroke of strokes) {
    game = reduce(game, { type: 'tick', ms: gapMs })
    if (lockIn(game)) return false
    game = stroke.reduce(reduce, game)
  }
  return keysIfReachable(game, target)?.length === 0
}

/** The most leisurely wait before each stroke, up to `longestMs`, that gravity allows. */
export function gapFor(
  game: GameState,
  strokes: readonly Stroke[],
  target: Placement,
  longestMs: number,
): number {
  for (let gapMs = longestMs; gapMs >= SHORTEST_GAP; gapMs /= 2) {
    if (rehearse(game, strokes, gapMs, target)) return gapMs
  }
  return 0
}

/** The action that locks the piece at its target; `null` if that is out of reach. */
export function finishFor(game: GameState, target: Placement): Action | null {
  const keys = keysIfReachable(game, target)
  if (!keys) return null
  const drops = keys.length === 0 && game.rules.hardDrop === 'lock'
  return drops ? { type: 'hardDrop' } : { type: 'place', placement: target }
}
