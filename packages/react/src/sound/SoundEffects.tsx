import { incomingGarbage } from '@tetris/engine'
import { useEffect } from 'react'
import { useGameSource } from '../context/game.js'
import { useLatest } from '../context/use-latest.js'
import { isInDanger } from '../parts/danger.js'
import type { TetrisStoreState } from '../store/source.js'
import { createSpeaker } from './speaker.js'
import { COUNT, phrasesFor, WARNING, type Phrase } from './tones.js'

/** The props of `<SoundEffects>`. */
export interface SoundEffectsProps {
  /** From 0 to 1; 0.5 by default. */
  readonly volume?: number
  /** Silences it, and keeps the volume. */
  readonly muted?: boolean
}

/** The events that count as a gesture. A finger counts as it lifts, but plays as it lands. */
const GESTURES = ['pointerup', 'touchend', 'keydown']

function phrasesBetween(
  before: TetrisStoreState,
  { game, cause, countdown }: TetrisStoreState,
): Phrase[] {
  if (countdown !== undefined) return countdown === before.countdown ? [] : [COUNT]
  if (game === before.game || cause.type !== 'action') return []
  const isThreatened =
    game.status === 'playing' &&
    (incomingGarbage(game) > incomingGarbage(before.game) ||
      (isInDanger(game) && !isInDanger(before.game)))
  const phrases = game.events.flatMap(phrasesFor)
  // An instant slide is many moves at once, which together would be many times as loud.
  return [...new Set(isThreatened ? [...phrases, WARNING] : phrases)]
}

/**
 * Gives the enclosing `<Tetris>` synthesised sounds. It draws nothing, loads nothing, and is
 * silent until the visitor has pressed or tapped something.
 */
export function SoundEffects({ volume = 0.5, muted = false }: SoundEffectsProps): null {
  const store = useGameSource('<SoundEffects>')
  const loudness = useLatest(muted ? 0 : Math.min(1, volume))
  useEffect(() => {
    const speaker = createSpeaker(() => loudness.current)
    const unsubscribe = store.subscribe((state, before) =>
      speaker.play(phrasesBetween(before, state)),
    )
    function wakeIfUnderWay(): void {
      const { game, countdown } = store.getState()
      if (game.status === 'playing' || countdown !== undefined) speaker.wake()
    }
    const mounted = new AbortController()
    for (const type of GESTURES) {
      document.addEventListener(type, wakeIfUnderWay, { capture: true, signal: mounted.signal })
    }
    return () => {
      mounted.abort()
      unsubscribe()
      speaker.close()
    }
  }, [store, loudness])
  return null
}
