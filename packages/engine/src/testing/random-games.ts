// Generated games for property tests.
import fc from 'fast-check'
import { defineRules, placements } from '../index.js'

const MOVES = 'moveLeft moveRight softDrop hardDrop rotateCw rotateCcw rotate180 hold'.split(' ')

const input = fc.constantFrom('brake', 'moveLeft', 'moveRight', 'softDrop', ...MOVES)

const handling = fc.record(
  {
    repeatDelayMs: fc.constantFrom(0, 50, 167),
    repeatIntervalMs: fc.constantFrom(0, 10, 16.667),
    softDropFactor: fc.constantFrom(1, 7, 'instant'),
    hardDropGuardMs: fc.constantFrom(0, 300),
    cutDelayMs: fc.constantFrom(0, 33),
    keepCharge: fc.boolean(),
    initialTurn: fc.boolean(),
    initialHold: fc.boolean(),
    softDropFirst: fc.boolean(),
  },
  { requiredKeys: [] },
)

export const duration = fc.oneof(fc.nat(40), fc.nat(600), fc.nat(4000))

/** What one player does. `placeLow` stands for a placement, which needs the state to choose. */
export const playerStep = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constantFrom(...MOVES) }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constant('press'), input }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('release'), input }) },
  { weight: 5, arbitrary: fc.constant({ type: 'placeLow' }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('setHandling'), handling }) },
)

const rareStep = fc.oneof(
  fc.record({ type: fc.constant('receiveGarbage'), rows: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ type: fc.constantFrom('pause', 'resume', 'resume', 'start', 'start', 'restart') }),
)

export const script = fc.array(
  fc.oneof(
    { weight: 7, arbitrary: playerStep },
    { weight: 4, arbitrary: fc.record({ type: fc.constant('tick'), ms: duration }) },
    { weight: 1, arbitrary: rareStep },
  ),
  { minLength: 20, maxLength: 90, size: 'max' },
)

/** The action for a step. Placing low keeps a game alive and clears lines. */
export function actionFor(game, step) {
  if (step.type !== 'placeLow') return step
  const height = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0)
  const [placement] = placements(game).sort((a, b) => height(a) - height(b))
  return placement ? { type: 'place', placement } : { type: 'softDrop' }
}

/** Options for a rule set as it is, or on a field of another size. */
export function gameOptions(base) {
  const resized = fc
    .record({
      columns: fc.oneof(fc.integer({ min: 4, max: 6 }), fc.integer({ min: 4, max: 24 })),
      rows: fc.integer({ min: 4, max: 40 }),
      previews: fc.nat(7),
      halfTurns: fc.boolean(),
      gravity: fc.constantFrom(base.gravity, base.gravity, base.gravity, null),
      gravityGrowth: fc.constantFrom(undefined, undefined, { afterMs: 1500, perSecond: 3 }),
      pieceLimitMs: fc.constantFrom(undefined, undefined, 2500),
    })
    .map((changes) => defineRules(base, changes))
  return fc.record({
    rules: fc.oneof(fc.constant(base), resized, resized),
    seed: fc.maxSafeInteger(),
    level: fc.integer({ min: base.levels?.first ?? 1, max: base.levels?.highestStart ?? 1 }),
    goal: fc.constantFrom(
      { type: 'endless' },
      { type: 'endless' },
      { type: 'lines', lines: 3 },
      { type: 'time', ms: 7001 },
      { type: 'dig', rows: 1 },
      { type: 'cheese', rows: 12 },
      { type: 'survival', rowMs: 700 },
      { type: 'clear', lines: 2 },
    ),
    handling,
  })
}
