import { useEffect } from 'react'
import { useLatest } from '../context/use-latest.js'
import { useGameSource } from '../context/game.js'
import { onEvents } from '../store/store.js'
import { phraseFor, playPhrase } from './tones.js'

/** The props of `<SoundEffects>`. */
export interface SoundEffectsProps {
  /** From 0 to 1; 0.5 by default. */
  readonly volume?: number
  /** Silences it, and keeps the volume. */
  readonly muted?: boolean
}

/** Browsers that cannot tell keep an audio context suspended until a gesture anyway. */
function mayPlay(): boolean {
  const activation = navigator.userActivation as UserActivation | undefined
  return typeof AudioContext === 'function' && activation?.hasBeenActive !== false
}

/**
 * Gives the enclosing `<Tetris>` synthesised sounds. It draws nothing, loads nothing, and is
 * silent until the visitor has pressed or tapped something.
 */
export function SoundEffects({ volume = 0.5, muted = false }: SoundEffectsProps): null {
  const store = useGameSource('<SoundEffects>')
  const loudness = useLatest(muted ? 0 : Math.min(1, volume))
  useEffect(() => {
    let audio: AudioContext | undefined
    const unsubscribe = onEvents(store, (events) => {
      if (!(loudness.current > 0) || !mayPlay()) return
      const isFirstSound = !audio
      audio ??= new AudioContext()
      // Safari resumes only inside a gesture, as the events of a start or a key press are.
      if (audio.state !== 'running') {
        audio.resume().catch(() => {})
        // A new context takes a moment to start. Later notes would pile up, and sound all at once.
        if (!isFirstSound) return
      }
      for (const event of events) {
        const phrase = phraseFor(event)
        if (phrase) playPhrase(audio, phrase, loudness.current)
      }
    })
    return () => {
      unsubscribe()
      void audio?.close()
    }
  }, [store, loudness])
  return null
}
