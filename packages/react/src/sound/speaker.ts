// Browsers let audio begin only after a gesture, and Safari only inside one.
import { playPhrase, type Phrase } from './tones.js'

export interface Speaker {
  /** Opens or resumes the audio, if the browser will have it. */
  readonly wake: () => void
  readonly play: (phrases: readonly Phrase[]) => void
  readonly close: () => void
}

/** Browsers that cannot tell keep an audio context suspended until a gesture anyway. */
function mayPlay(): boolean {
  const activation = navigator.userActivation as UserActivation | undefined
  return typeof AudioContext === 'function' && activation?.hasBeenActive !== false
}

/** @param volume Its present value, from 0 to 1. While it is 0, no audio is opened. */
export function createSpeaker(volume: () => number): Speaker {
  let audio: AudioContext | undefined
  let isFirstSound = true

  function wake(): void {
    if (!(volume() > 0) || !mayPlay()) return
    audio ??= new AudioContext()
    if (audio.state !== 'running') audio.resume().catch(() => {})
  }

  return {
    wake,
    play(phrases) {
      if (phrases.length === 0 || !(volume() > 0)) return
      wake()
      // A new context takes a moment to start. Later notes would pile up, and sound all at once.
      if (!audio || (audio.state !== 'running' && !isFirstSound)) return
      isFirstSound = false
      for (const phrase of phrases) playPhrase(audio, phrase, volume())
    },
    close: () => void audio?.close(),
  }
}
