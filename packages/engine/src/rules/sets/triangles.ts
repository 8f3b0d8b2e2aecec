import { classicRules } from './classic.js'
import type { Rules } from '../rules.js'

/** Pieces lock as they land, and a clear scores a triangular number of hundreds. */
export const trianglesRules: Rules = /* @__PURE__ */ classicRules({
  pieces: {
    I: ['.X../.X../.X../.X..', '..../XXXX/..../....'],
    J: ['.XX./.X../.X../....', 'X.../XXX./..../....', '.X../.X../XX../....', '..../XXX./..X./....'],
    L: ['.XX./..X./..X./....', '..../.XXX/.X../....', '..X./..X./..XX/....', '...X/.XXX/..../....'],
    O: ['.XX./.XX./..../....'],
    S: ['..../..XX/.XX./....', '.X../.XX./..X./....'],
    T: ['.X../XXX./..../....', '.X../XX../.X../....', '..../XXX./.X../....', '.X../.XX./.X../....'],
    Z: ['..../XX../.XX./....', '..X./.XX./.X../....'],
  },
  hiddenRows: 0,
  spawnAbove: 0,
  gravity: [200],
  locking: { type: 'step', onLanding: true },
  hardDrop: 'lock',
  scoring: { plain: [0, 100, 300, 600, 1000], spawn: 10 },
})
