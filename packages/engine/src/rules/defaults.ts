import type { Defaults } from '../base/later-fields.js'
import { LATER_HANDLING, type Handling } from './handling.js'
import type { Attack, Levels, Rules } from './rules.js'

interface LaterRules extends Defaults<Rules> {
  readonly attack: Defaults<Attack>
  readonly levels: Defaults<Levels>
  readonly handling: Defaults<Handling>
}

/** The default of every field that `Rules` gained after the first release. */
export const LATER_RULES: LaterRules = {
  stuckSpins: null,
  garbage: null,
  gravityGrowth: null,
  softDropBaseMs: null,
  pieceLimitMs: null,
  liftAfterClear: false,
  attack: {
    comboFactor: 0,
    comboLeast: null,
    garbageBonus: 0,
    surgeFrom: 0,
    perfectClearChains: false,
    perfectClearApart: false,
    growth: null,
  },
  levels: { linesByLevel: null },
  handling: LATER_HANDLING,
}
