import { classicRules } from './classic.js'
import type { Rules } from '../rules.js'

/** NTSC frames as milliseconds, to the whole microsecond. */
function frames(count: number): number {
  return Math.round((count * 1e6) / 60.0988) / 1000
}

function cartridgeRules(): Rules {
  const highestStart = 29
  return classicRules({
    // The pivot is the third cell of the third row of each box.
    pieces: {
      I: ['..../..../XXXX/....', '..X./..X./..X./..X.'],
      J: [
        '..../..../.XXX/...X',
        '..../..X./..X./.XX.',
        '..../.X../.XXX/....',
        '..../..XX/..X./..X.',
      ],
      L: [
        '..../..../.XXX/.X..',
        '..../.XX./..X./..X.',
        '..../...X/.XXX/....',
        '..../..X./..X./..XX',
      ],
      O: ['..../..../.XX./.XX.'],
      S: ['..../..../..XX/.XX.', '..../..X./..XX/...X'],
      T: [
        '..../..../.XXX/..X.',
        '..../..X./.XX./..X.',
        '..../..X./.XXX/....',
        '..../..X./..XX/..X.',
      ],
      Z: ['..../..../.XX./..XX', '..../...X/..XX/..X.'],
    },
    randomizer: { type: 'reroll', order: 'TJZOSLI', offsets: [2, 7, 8, 10, 11, 14, 18] },
    counterTurns: true,
    gravity: [
      48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
      1,
    ].map(frames),
    firstFallMs: frames(96),
    softDrop: { type: 'fall', rowMs: frames(2), blocksShift: true },
    wallCharge: true,
    entryDelay: {
      pivotRow: 2,
      msByHeight: [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18].map(frames),
      clearMs: frames(18),
    },
    levels: {
      first: 0,
      highestStart,
      firstLevelUp: Array.from({ length: highestStart + 1 }, (_, start) =>
        Math.min(10 * start + 10, Math.max(100, 10 * start - 50)),
      ),
      lines: 10,
    },
    scoring: {
      plain: [0, 40, 100, 300, 1200],
      multiplier: 'levelAfter',
      softDrop: 1,
      softDropPaid: 'lock',
    },
    handling: { repeatDelayMs: frames(16), repeatIntervalMs: frames(6) },
  })
}

/** The tables and timings of the 1989 NES cartridge (NTSC). Levels count from 0. */
export const nesRules: Rules = /* @__PURE__ */ cartridgeRules()
