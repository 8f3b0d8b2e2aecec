// A breadth-first search over key presses, in which a direction held to the wall is one step.
import { fits, landingY } from '../field/board.js'
import { includesCell } from '../field/cells.js'
import { cellsAt, shapeOf } from '../field/shape.js'
import { tryTurn } from '../field/turning.js'
import { directionOf, hasInput, TURNS, type Move, type Placement } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import { hardDropLocks } from '../game/steps/lock.js'
import { positioned, type ActivePiece, type Spin } from '../rules/piece.js'

/** One press of a key: a tap or, if `held`, for as long as the piece still moves. */
export interface KeyPress {
  readonly input: Move
  readonly held: boolean
}

interface Spot {
  readonly active: ActivePiece
  readonly spin: Spin
}

interface Route extends Spot {
  readonly keys: readonly KeyPress[]
}

/** A tap comes before the hold that would end in the same place. */
const STEERING: readonly KeyPress[] = [
  { input: 'moveLeft', held: false },
  { input: 'moveRight', held: false },
  { input: 'moveLeft', held: true },
  { input: 'moveRight', held: true },
  { input: 'rotateCw', held: false },
  { input: 'rotateCcw', held: false },
  { input: 'rotate180', held: false },
]
const DROPS: readonly KeyPress[] = [
  { input: 'softDrop', held: true },
  { input: 'softDrop', held: false },
  { input: 'hardDrop', held: false },
]

/** What a press counts for in finesse: a half turn as two quarter turns, and a drop as nothing. */
export function finesseCost(input: string): number {
  if (input === 'rotate180') return 2
  return STEERING.some((key) => key.input === input) ? 1 : 0
}

export function costOfKeys(keys: readonly KeyPress[]): number {
  return keys.reduce((sum, key) => sum + finesseCost(key.input), 0)
}

/** Where a press leads, or `null` if it moves nothing. */
function afterPress({ rules, board }: GameState, from: ActivePiece, key: KeyPress): Spot | null {
  const direction = TURNS[key.input]
  if (direction) return tryTurn(rules, board, from, direction)
  const dx = directionOf(key.input)
  const dy = dx === 0 ? -1 : 0
  const shape = shapeOf(rules, from)
  let { x, y } = from
  while (fits(rules, board, shape, x + dx, y + dy)) {
    x += dx
    y += dy
    if (!key.held && key.input !== 'hardDrop') break
  }
  const hasMoved = x !== from.x || y !== from.y
  return hasMoved ? { active: positioned(from, from.rotation, x, y), spin: 'none' } : null
}

function landsAt({ rules, board }: GameState, { active, spin }: Spot, target: Placement): boolean {
  const shape = shapeOf(rules, active)
  const y = landingY(rules, board, shape, active.x, active.y)
  const landingSpin = y === active.y ? spin : 'none'
  return (
    landingSpin === target.spin &&
    cellsAt(shape, active.x, y).every((cell) => includesCell(target.cells, cell))
  )
}

/** @param waits Whether the piece may also be left to fall, which takes no key. */
function search(
  game: GameState,
  target: Placement,
  choices: readonly KeyPress[],
  waits: boolean,
): KeyPress[] | null {
  const usable = choices.filter((key) => hasInput(game.rules, key.input))
  const seen = new Set<string>()
  // Each layer takes one press more than the one before.
  let layer: Route[] = [{ active: game.active!, spin: game.spin, keys: [] }]
  while (layer.length > 0) {
    const next: Route[] = []
    for (const route of layer) {
      const { active, spin, keys } = route
      const spot = `${active.x} ${active.y} ${active.rotation} ${spin}`
      if (seen.has(spot)) continue
      seen.add(spot)
      if (landsAt(game, route, target)) return keys.map((key) => ({ ...key }))
      for (const key of usable) {
        const after = afterPress(game, active, key)
        if (after) next.push({ ...after, keys: [...keys, key] })
      }
      const fallen = waits && afterPress(game, active, { input: 'softDrop', held: false })
      if (fallen) layer.push({ ...fallen, keys })
    }
    layer = next.sort((a, b) => costOfKeys(a.keys) - costOfKeys(b.keys))
  }
  return null
}

/** The fewest presses that leave the piece above a placement, or `null` if it must be lowered. */
export function keysFromAbove(game: GameState, placement: Placement): KeyPress[] | null {
  return search(game, placement, STEERING, false)
}

/** The fewest presses to a placement that `locate` has found, drops included. */
export function fewestKeys(state: GameState, placement: Placement): KeyPress[] {
  const drops = DROPS.filter((key) => key.input !== 'hardDrop' || !hardDropLocks(state))
  const keys =
    keysFromAbove(state, placement) ??
    search(state, placement, [...STEERING, ...drops], !state.rules.softDrop)
  if (keys) return keys
  throw new Error('The placement search and the key search disagree; please report this position')
}
