import type { Action } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import type { GivenRules } from '../rules/defaults.js'
import type { Rules } from '../rules/rules.js'
import type { BitReader } from './bits.js'

/** The parts of reading a replay whose checks a program can spare itself for its own text. */
export interface Readers {
  readonly parseJson: (what: string, text: string) => unknown
  readonly checkStart?: (data: unknown) => void
  readonly checkFraction?: (microseconds: number) => void
  readonly checkEnd?: (source: BitReader) => void
  readonly readSave: (data: unknown) => GameState
  /** @param base The rules at the start of the replay. */
  readonly readAction: (data: unknown, base: Rules) => Action
  readonly rulesNamed: (name: unknown) => GivenRules
}
