import type { GameSource } from '../store/source.js'

/**
 * Plays a game's effects in a layer over its field, until the returned function is called. Their
 * code comes after the game's, which plays without it.
 */
export function loadEffects(layer: HTMLElement, store: GameSource): (() => void) | undefined {
  // A test's DOM has no animations.
  if (!layer.animate) return undefined
  let isWanted = true
  let stop: (() => void) | undefined
  import('./effects/play.js').then(
    ({ playEffects }) => isWanted && (stop = playEffects(layer, store)),
    () => {},
  )
  return () => {
    isWanted = false
    stop?.()
  }
}
