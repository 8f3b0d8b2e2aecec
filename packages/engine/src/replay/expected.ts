// The game that a server asked for, and how a replay's start may differ from it.
import { checkChoice, checkKeys, refuse } from '../base/checks.js'
import { canonicalJson, isSameJson } from '../base/hashes.js'
import { fieldsOf } from '../base/records.js'
import { fromTopOfStack } from '../field/board.js'
import { createGame } from '../game/create.js'
import { gameOptionNames, type GameOptions } from '../game/options.js'
import type { GameState } from '../game/state.js'
import type { Mechanic } from '../mechanics/mechanic.js'
import { playAction } from '../mechanics/with-mechanics.js'
import type { GivenRules } from '../rules/defaults.js'
import { rulesInUse } from '../rules/fingerprint.js'
import type { Handling } from '../rules/handling.js'
import type { Rules } from '../rules/rules.js'
import { Refusal } from './refusal.js'

/** The game that a server asked for. What is not stated is as `createGame` has it, but for these. */
export interface ExpectedGame extends GameOptions {
  readonly rules: GivenRules
  /** The starting level; the rules' lowest by default. */
  readonly level?: number
  /** Without it, any seed, so that a player may practise one. */
  readonly seed?: number | string
  /**
   * Settings that must hold for the whole game. The rest are the player's choice, except under rules
   * such as `nesRules`, whose soft drop is not the player's to set: there they must be the rules'.
   */
  readonly handling?: Partial<Handling>
  /** `false` also accepts input that no hands could make. */
  readonly humanLimits?: boolean
  /** The list that the game was played with. */
  readonly mechanics?: readonly Mechanic[]
}

/** An `ExpectedGame` that may leave the level or the handling to the player. */
export interface AcceptedGames extends Omit<ExpectedGame, 'level' | 'handling'> {
  readonly level?: ExpectedGame['level'] | 'any'
  readonly handling?: ExpectedGame['handling'] | 'any'
}

/** What is accepted, checked. */
export interface Expectation {
  readonly stated: AcceptedGames
  /** The expected game, in which a goal and a text seed have their one spelling. */
  readonly model: GameState
  readonly handling: Partial<Handling>
  readonly humanLimits: boolean
  readonly mechanics: readonly Mechanic[]
}

/** The classics fix the speed of their soft drop, and their key repeat is as much part of the game. */
function fixesHandling({ softDrop }: Rules): boolean {
  return softDrop?.type !== 'factor'
}

/** Throws if no game could meet these expectations. */
export function checkExpected(stated: AcceptedGames): Expectation {
  checkKeys('invalid-option', 'expected', stated, [...gameOptionNames, 'humanLimits', 'mechanics'])
  if (!stated.rules) refuse('invalid-option', 'expected.rules', 'a rule set', stated.rules)
  const { humanLimits = true, mechanics = [], level, handling = {}, ...options } = stated
  checkChoice('invalid-option', 'expected.humanLimits', humanLimits, [true, false])
  const settings = handling === 'any' ? {} : handling
  const model = createGame({
    ...options,
    level: level === 'any' ? undefined : level,
    handling: settings,
  })
  // It does nothing to a game that is ready, but checks the list.
  playAction(model, { type: 'pause' }, mechanics)
  const isFixed = handling !== 'any' && fixesHandling(model.rules)
  return { stated, model, handling: isFixed ? model.handling : settings, humanLimits, mechanics }
}

export function demandHandling(wanted: Partial<Handling>, found: Handling): void {
  for (const [key, value] of Object.entries<number | string | boolean | undefined>(wanted)) {
    const is = found[key as keyof Handling]
    if (value === undefined || value === is) continue
    throw new Refusal('wrong-handling', `handling.${key} must be ${value}, but is ${is}`)
  }
}

function demandSame(name: 'goal' | 'level' | 'seed', wanted: unknown, found: unknown): void {
  const [must, is] = [canonicalJson(wanted), canonicalJson(found)]
  if (must !== is) throw new Refusal(`wrong-${name}`, `${name} must be ${must}, but is ${is}`)
}

function demandRules(wanted: Rules, found: Rules): void {
  const [must, is] = [fieldsOf(rulesInUse(wanted)), fieldsOf(rulesInUse(found))]
  const changed = Object.keys(wanted).filter((key) => !isSameJson(must[key], is[key]))
  if (changed.length > 0) throw new Refusal('wrong-rules', `rules differ in ${changed.join(', ')}`)
}

/** Empty rows above the stack make no difference. */
function positionOf(game: GameState): Record<string, unknown> {
  const { rules: _, level: __, ...setup } = game.setup
  return { ...setup, board: fromTopOfStack(setup.board) }
}

function demandPosition({ stated, model }: Expectation, start: GameState): void {
  const [wanted, found] = [positionOf(model), positionOf(start)]
  const name = Object.keys(wanted).find((key) => !isSameJson(wanted[key], found[key]))
  if (!name) return
  throw fieldsOf(stated)[name] === undefined
    ? new Refusal('preset-start', `replay starts from a preset ${name}`)
    : new Refusal('wrong-start', `replay starts from another ${name} than the one expected`)
}

export function demandStart(expectation: Expectation, start: GameState): void {
  const { stated, model, handling } = expectation
  if (start.status !== 'ready') throw new Refusal('mid-game-start', 'replay starts in mid-game')
  demandRules(model.rules, start.rules)
  demandPosition(expectation, start)
  demandSame('goal', model.goal, start.goal)
  if (stated.level !== 'any') demandSame('level', model.level, start.level)
  if (stated.seed !== undefined) demandSame('seed', model.seed, start.seed)
  demandHandling(handling, start.handling)
}
