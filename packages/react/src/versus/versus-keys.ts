import type { Player } from '@tetris/engine'
import { defaultKeys, rebind, unbind, type KeyMap } from '../input/keys.js'

/**
 * Two players on one keyboard, one at each end. The keys are places, so that each hand's stay
 * together on any layout. Starting and pausing are shared.
 */
const TWO_PLAYER_KEYS: readonly [Partial<KeyMap>, Partial<KeyMap>] = [
  {
    moveLeft: ['KeyA'],
    moveRight: ['KeyD'],
    softDrop: ['KeyS'],
    hardDrop: ['Space'],
    rotateCw: ['KeyW'],
    rotateCcw: ['KeyQ'],
    rotate180: ['KeyE'],
    hold: ['KeyC'],
    brake: ['KeyF'],
  },
  {
    hardDrop: ['Enter'],
    rotateCw: ['ArrowUp'],
    rotateCcw: ['KeyL'],
    rotate180: ['KeyK'],
    hold: ['KeyM'],
    brake: ['KeyJ'],
    describe: [],
  },
]

/** A seat's default keys, less any that the host gave to the other player. */
export function seatKeys(player: Player, givenToOther: Partial<KeyMap> = {}): KeyMap {
  return unbind(rebind(defaultKeys, TWO_PLAYER_KEYS[player]), givenToOther)
}
