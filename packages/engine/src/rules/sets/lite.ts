import { classicRules } from './classic.js'
import type { Rules } from '../rules.js'

/** A point a line, a faster level every ten, and pieces in four random colours. */
export const liteRules: Rules = /* @__PURE__ */ classicRules({
  pieces: {
    I: ['..X../..X../..X../..X../.....', '...../...../XXXX./...../.....'],
    J: [
      '...../.X.../.XXX./...../.....',
      '...../..XX./..X../..X../.....',
      '...../...../.XXX./...X./.....',
      '...../..X../..X../.XX../.....',
    ],
    L: [
      '...../...X./.XXX./...../.....',
      '...../..X../..X../..XX./.....',
      '...../...../.XXX./.X.../.....',
      '...../.XX../..X../..X../.....',
    ],
    O: ['...../...../.XX../.XX../.....'],
    S: ['...../...../..XX./.XX../.....', '...../..X../..XX./...X./.....'],
    T: [
      '...../..X../.XXX./...../.....',
      '...../..X../..XX./..X../.....',
      '...../...../.XXX./..X../.....',
      '...../..X../.XX../..X../.....',
    ],
    Z: ['...../...../.XX../..XX./.....', '...../..X../.XX../.X.../.....'],
  },
  colors: 4,
  randomizer: { type: 'uniformRotated' },
  gravity: [250, 230, 210, 190, 170, 150, 130, 110, 90, 70, 50, 40],
  softDrop: { type: 'repeat', rowMs: 100 },
  hardDrop: 'land',
  dangerRows: 0,
  levels: { first: 1, highestStart: 30, firstLevelUp: [10], lines: 10 },
  scoring: { plain: [0, 1, 2, 3, 4] },
  handling: { repeatDelayMs: 150, repeatIntervalMs: 150 },
})
