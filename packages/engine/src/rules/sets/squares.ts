import { classicRules } from './classic.js'
import type { Rules } from '../rules.js'

/** A tall field with a brake in place of a hard drop. A clear scores its lines squared. */
export const squaresRules: Rules = /* @__PURE__ */ classicRules({
  pieces: {
    I: ['..../..../..../XXXX', '.X../.X../.X../.X..'],
    J: ['..../..../XXX./..X.', '..../.X../.X../XX..', '..../..../X.../XXX.', '..../XX../X.../X...'],
    L: ['..../..../.XXX/.X..', '..../.XX./..X./..X.', '..../..../...X/.XXX', '..../.X../.X../.XX.'],
    O: ['..../..../.XX./.XX.'],
    S: ['..../..../..XX/.XX.', '..../.X../.XX./..X.'],
    T: ['..../..../XXX./.X..', '..../.X../XX../.X..', '..../..../.X../XXX.', '..../.X../.XX./.X..'],
    Z: ['..../..../XX../.XX.', '..../..X./.XX./.X..'],
  },
  rows: 23,
  hiddenRows: 0,
  counterTurns: true,
  gravity: [150],
  softDrop: { type: 'fall', rowMs: 20, blocksShift: false },
  brakeMs: 750,
  dangerRows: 3,
  scoring: { plain: [0, 1, 4, 9, 16] },
})
