import type { GameEvent } from '@tetris/engine'

/** Notes played one after another. */
export interface Phrase {
  /** In semitones from the A at 440 Hz. */
  readonly notes: readonly number[]
  readonly noteSeconds: number
  readonly wave: OscillatorType
  /** From 0 to 1, before the volume. */
  readonly gain: number
}

function phrase(
  notes: number[],
  noteSeconds: number,
  gain: number,
  wave: OscillatorType = 'triangle',
): Phrase {
  return { notes, noteSeconds, wave, gain }
}

export function phraseFor(event: GameEvent): Phrase | null {
  switch (event.type) {
    case 'start':
      return phrase([0, 7], 0.08, 0.25)
    case 'move':
      return phrase([-2], 0.025, 0.1)
    case 'turn':
      return phrase([7], 0.04, 0.12)
    case 'hold':
      return phrase([3, -2], 0.04, 0.15)
    case 'lock':
      return event.spin === 'none' ? phrase([-19], 0.08, 0.4) : phrase([10, 22], 0.05, 0.25)
    case 'clear': {
      // A note more for each line, and a tone higher for each step of a combo.
      const lift = 2 * Math.min(event.combo, 6)
      const notes = [3, 7, 10, 15, 19].slice(0, event.rows.length + 1)
      return phrase(
        notes.map((note) => note + lift),
        0.06,
        0.3,
      )
    }
    case 'levelUp':
      return phrase([15, 22, 27], 0.1, 0.15, 'sine')
    case 'garbage':
      return phrase([-26], 0.15, 0.15, 'sawtooth')
    case 'gameOver':
      return phrase(event.won ? [3, 10, 15, 19, 22] : [0, -4, -9, -16], 0.14, 0.3)
    default:
      return null
  }
}

export function playPhrase(
  audio: AudioContext,
  { notes, noteSeconds, wave, gain }: Phrase,
  volume: number,
): void {
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * noteSeconds
    const end = start + noteSeconds * 1.6
    const oscillator = audio.createOscillator()
    const envelope = audio.createGain()
    oscillator.type = wave
    oscillator.frequency.value = 440 * 2 ** (note / 12)
    // Rising from silence and returning to it keeps the note from clicking.
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(gain * volume, start + 0.004)
    envelope.gain.linearRampToValueAtTime(0, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
  })
}
