// Brief motion over a field that has already changed. A few elements are placed and played again
// and again by script, with transforms and opacity alone, so an effect costs no render and no
// layout, and never delays input.
import { msUntilLock } from '@tetris/engine'
import type { GameSource } from '../../store/source.js'
import { watchOf } from '../../store/watch.js'
import { isInDanger } from '../danger.js'
import { joinCrowd } from './crowd.js'
import { playLanding, showLockDelay } from './piece-effects.js'
import { playEnding, playMilestone, playRows } from './row-effects.js'
import { createStage } from './stage.js'

/** Effects for each of a rival's pieces would keep a slow device drawing, and the player waiting. */
function isRivals(layer: HTMLElement): boolean {
  const seat = layer.closest('.ttr-seat:not([data-own])')
  return Boolean(seat?.closest('.ttr-root')?.querySelector('[data-own]'))
}

/** Plays a game's effects in a layer over its field, until the returned function is called. */
export function playEffects(layer: HTMLElement, store: GameSource): () => void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const stage = createStage(layer)
  const watch = watchOf(store)
  const isWanted = (): boolean => !watch.isInCrowd && !reducedMotion.matches
  const showDanger = (): void => stage.setDanger(isInDanger(store.getState().game))
  showDanger()
  const stops = [
    joinCrowd(layer, store),
    watch.onPanels(showDanger),
    watch.onField(() => {
      const { game } = store.getState()
      stage.setIdle(Boolean(watch.isInCrowd))
      const left = game.status === 'playing' && msUntilLock(game)
      if (left && isWanted() && !isRivals(layer)) showLockDelay(stage, game, left)
      else stage.stop(stage.effects.locking)
    }),
    watch.onNews((game, before) => {
      if (!isWanted()) return
      if (!isRivals(layer)) playLanding(stage, game, before)
      playRows(stage, game, before)
      playMilestone(stage, game)
      playEnding(stage, game)
    }),
  ]
  return () => {
    for (const stop of stops) stop()
    stage.setIdle(false)
    layer.replaceChildren()
  }
}
