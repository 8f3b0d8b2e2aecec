import { classicRules } from './classic.js'
import type { Rules } from '../rules.js'

/** The game at its barest: no score, levels or preview, and pieces that arrive in any rotation. */
export const bareRules: Rules = /* @__PURE__ */ classicRules({
  pieces: {
    I: ['.X../.X../.X../.X..', '..../..../XXXX/....'],
    J: ['.X../.X../XX../....', 'X.../XXX./..../....', '.XX./.X../.X../....', '..../XXX./..X./....'],
    L: ['.X../.X../.XX./....', '..../XXX./X.../....', 'XX../.X../.X../....', '..X./XXX./..../....'],
    O: ['..../.XX./.XX./....'],
    S: ['.X../.XX./..X./....', '..../.XX./XX../....'],
    T: ['..../XXX./.X../....', '.X../XX../.X../....', '.X../XXX./..../....', '.X../.XX./.X../....'],
    Z: ['..X./.XX./.X../....', '..../XX../.XX./....'],
  },
  // Room to lift the tallest piece clear of a full field.
  hiddenRows: 4,
  blockedSpawn: 'lift',
  randomizer: { type: 'picture' },
  previews: 0,
  gravity: [300],
  softDrop: { type: 'repeat', rowMs: null },
  hardDrop: 'lock',
  dangerRows: 0,
  handling: { repeatDelayMs: 200, repeatIntervalMs: 30 },
})
