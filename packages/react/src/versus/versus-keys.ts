import type { Player } from '@tetris/engine'
import { defaultKeys, rebind, unbind, type KeyMap } from '../input/keys.js'

/** Two players on one keyboard, one at each end. Starting and pausing are shared. */
const TWO_PLAYER_KEYS: readonly [Partial<KeyMap>, Partial<KeyMap>] = [
  {
    moveLeft: ['a'],
    moveRight: ['d'],
    softDrop: ['s'],
    hardDrop: ['Space'],
    rotateCw: ['w'],
    rotateCcw: ['q'],
    rotate180: ['e'],
    hold: ['c'],
    brake: ['f'],
  },
  {
    hardDrop: ['Enter'],
    rotateCw: ['ArrowUp'],
    rotateCcw: ['l'],
    rotate180: ['k'],
    hold: ['m'],
    brake: ['j'],
    describe: [],
  },
]

/** A seat's default keys, less any that the host gave to the other player. */
export function seatKeys(player: Player, givenToOther: Partial<KeyMap> = {}): KeyMap {
  return unbind(rebind(defaultKeys, TWO_PLAYER_KEYS[player]), givenToOther)
}
