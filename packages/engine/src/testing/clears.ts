// One position for each kind of lock under the modern rules, with what the tables give for it.
import { play, repeated, started } from './play.js'

const WELL = 'XXXXX.XXXX'
const FLOOR = '.XXXXXXXXX'
const UPRIGHT = 'rotateCw softDrop*30'
const SLOT = 'rotateCw softDrop*30 rotateCw'
const WALL = 'moveLeft*3 softDrop*30 rotateCw'
const FAR_KICK = 'softDrop*30 moveLeft*2 rotateCw'

// prettier-ignore
export const LOCKS = [
  { name: 'no line', piece: 'I', moves: UPRIGHT, lines: 0, spin: 'none', points: 0, sent: 0,
    board: [FLOOR] },
  { name: 'single', piece: 'I', moves: UPRIGHT, lines: 1, spin: 'none', points: 100, sent: 0,
    board: [WELL, FLOOR] },
  { name: 'double', piece: 'I', moves: UPRIGHT, lines: 2, spin: 'none', points: 300, sent: 1,
    board: [WELL, WELL, FLOOR] },
  { name: 'triple', piece: 'I', moves: UPRIGHT, lines: 3, spin: 'none', points: 500, sent: 2,
    board: [WELL, WELL, WELL, FLOOR] },
  { name: 'four', piece: 'I', moves: UPRIGHT, lines: 4, spin: 'none', points: 800, sent: 4,
    board: [WELL, WELL, WELL, WELL, FLOOR] },
  { name: 'mini', piece: 'T', moves: WALL, lines: 0, spin: 'mini', points: 100, sent: 0,
    board: ['.XXXXXXXX.'] },
  { name: 'mini single', piece: 'T', moves: WALL, lines: 1, spin: 'mini', points: 200, sent: 0,
    board: ['.XXXXXXXXX'] },
  { name: 'mini double', piece: 'T', moves: 'rotateCw*2 softDrop*30 moveLeft*3 rotateCcw',
    lines: 2, spin: 'mini', points: 400, sent: 1,
    board: ['XX........',
            '..........',
            'X.........',
            'X..XXXXXXX',
            'X.XXXXXXXX'] },
  { name: 'T-spin', piece: 'T', moves: SLOT, lines: 0, spin: 'full', points: 400, sent: 0,
    board: ['XXXX......',
            'XXX...XXX.',
            'XXXX.XXXX.'] },
  { name: 'T-spin single', piece: 'T', moves: SLOT, lines: 1, spin: 'full', points: 800, sent: 2,
    board: ['XXXX......',
            'XXX...XXX.',
            'XXXX.XXXXX'] },
  { name: 'T-spin double', piece: 'T', moves: SLOT, lines: 2, spin: 'full', points: 1200, sent: 4,
    board: ['XXXX......',
            'XXX...XXXX',
            'XXXX.XXXXX'] },
  { name: 'T-spin triple', piece: 'T', moves: FAR_KICK, lines: 3, spin: 'full', points: 1600, sent: 6,
    board: ['XX........',
            'X.........',
            'X.XXXXXXXX',
            'X..XXXXXXX',
            'X.XXXXXXXX'] },
  { name: 'fifth kick with a front corner open', piece: 'T', moves: FAR_KICK,
    lines: 2, spin: 'full', points: 1200, sent: 4,
    board: ['XX........',
            'X.........',
            'X.XXXXXXXX',
            'X..XXXXXXX',
            'X..XXXXXXX'] },
  { name: 'turn with two corners', piece: 'T', moves: SLOT, lines: 2, spin: 'none', points: 300, sent: 1,
    board: ['X.........',
            'XXX...XXXX',
            'XXXX.XXXXX'] },
  { name: 'drop between three corners', piece: 'T', moves: 'rotateCw moveLeft*4 softDrop*30',
    lines: 1, spin: 'none', points: 100, sent: 0,
    board: ['.XXXXXXXXX'] },
  { name: 'turn of another piece in a tight spot', piece: 'L',
    moves: 'rotateCcw softDrop*30 rotateCcw', lines: 1, spin: 'none', points: 100, sent: 0,
    board: ['XXX..XXXX.',
            'XXX...XXXX',
            'XXX..XXXX.'] },
  { name: 'perfect single', piece: 'I', moves: 'softDrop*30', lines: 1, spin: 'none', points: 900, sent: 10,
    board: ['XXX....XXX'] },
  { name: 'perfect double', piece: 'O', moves: 'softDrop*30', lines: 2, spin: 'none', points: 1500, sent: 11,
    board: ['XXXX..XXXX',
            'XXXX..XXXX'] },
  { name: 'perfect triple', piece: 'J', moves: UPRIGHT, lines: 3, spin: 'none', points: 2300, sent: 12,
    board: ['XXXX..XXXX',
            'XXXX.XXXXX',
            'XXXX.XXXXX'] },
  { name: 'perfect four', piece: 'I', moves: UPRIGHT, lines: 4, spin: 'none', points: 2800, sent: 14,
    board: repeated(WELL, 4) },
]

/** The named position with its piece at rest, about to lock. */
export function poised(name, options = {}) {
  const { board, piece, moves } = LOCKS.find((lock) => lock.name === name)
  return play(started({ board, queue: piece, ...options }), moves)
}
