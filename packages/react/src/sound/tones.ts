import type { ClearEvent, GameEvent } from '@tetris/engine'

/** Notes played one after another. */
export interface Phrase {
  /** In semitones from the A at 440 Hz. */
  readonly notes: readonly number[]
  readonly noteSeconds: number
  readonly wave: OscillatorType
  /** From 0 to 1, before the volume. */
  readonly gain: number
  /** How many semitones each note slides as it sounds. */
  readonly bend?: number
}

// Each kind of news has a voice of its own: play is a soft triangle, a spin a sliding sine, a four
// a bright square, and whatever threatens a low sawtooth.
const START: Phrase = { notes: [0, 7], noteSeconds: 0.08, wave: 'triangle', gain: 0.25 }
const MOVE: Phrase = { notes: [-2], noteSeconds: 0.025, wave: 'triangle', gain: 0.1 }
const TURN: Phrase = { notes: [7], noteSeconds: 0.04, wave: 'triangle', gain: 0.12 }
const HOLD: Phrase = { notes: [3, -2], noteSeconds: 0.04, wave: 'triangle', gain: 0.15 }
const LOCK: Phrase = { notes: [-15], noteSeconds: 0.07, wave: 'triangle', gain: 0.4, bend: -9 }
const SPIN: Phrase = { notes: [3, 10], noteSeconds: 0.07, wave: 'sine', gain: 0.3, bend: 12 }
const CLEAR: Phrase = { notes: [3, 7, 10, 15], noteSeconds: 0.06, wave: 'triangle', gain: 0.3 }
const FOUR: Phrase = {
  notes: [-9, -2, 3, 7, 10, 15],
  noteSeconds: 0.06,
  wave: 'square',
  gain: 0.12,
}
const PERFECT: Phrase = { notes: [15, 19, 22, 27, 31], noteSeconds: 0.12, wave: 'sine', gain: 0.15 }
const LEVEL_UP: Phrase = { notes: [15, 22, 27], noteSeconds: 0.1, wave: 'sine', gain: 0.15 }
const GARBAGE: Phrase = { notes: [-26], noteSeconds: 0.15, wave: 'sawtooth', gain: 0.15 }
const WIN: Phrase = { notes: [3, 10, 15, 19, 22], noteSeconds: 0.14, wave: 'triangle', gain: 0.3 }
const LOSS: Phrase = { notes: [0, -4, -9, -16], noteSeconds: 0.14, wave: 'triangle', gain: 0.3 }

export const COUNT: Phrase = { notes: [0], noteSeconds: 0.08, wave: 'triangle', gain: 0.25 }
export const WARNING: Phrase = {
  notes: [-5, -11, -5, -11],
  noteSeconds: 0.1,
  wave: 'sawtooth',
  gain: 0.1,
}

/** The semitones by which each step of a combo lifts a clear: up a major scale, for two octaves. */
const COMBO_LIFTS = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24]

function clearPhrase({ rows, spin, combo }: ClearEvent): Phrase {
  const notes = CLEAR.notes.slice(0, rows.length + 1)
  const plain = spin === 'none' ? { ...CLEAR, notes } : { ...SPIN, notes }
  const phrase = rows.length >= 4 ? FOUR : plain
  const lift = COMBO_LIFTS[Math.min(combo, COMBO_LIFTS.length - 1)]!
  return { ...phrase, notes: phrase.notes.map((note) => note + lift) }
}

/** What sounds together for an event. */
export function phrasesFor(event: GameEvent): Phrase[] {
  switch (event.type) {
    case 'start':
      return [START]
    case 'move':
      return [MOVE]
    case 'turn':
      return [TURN]
    case 'hold':
      return [HOLD]
    case 'lock':
      return event.spin === 'none' ? [LOCK] : [LOCK, SPIN]
    case 'clear':
      return event.perfect ? [clearPhrase(event), PERFECT] : [clearPhrase(event)]
    case 'levelUp':
      return [LEVEL_UP]
    case 'garbage':
      return [GARBAGE]
    case 'gameOver':
      return [event.won ? WIN : LOSS]
    default:
      return []
  }
}

const hertzOf = (note: number): number => 440 * 2 ** (note / 12)

export function playPhrase(
  audio: AudioContext,
  { notes, noteSeconds, wave, gain, bend }: Phrase,
  volume: number,
): void {
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * noteSeconds
    const end = start + noteSeconds * 1.6
    const oscillator = audio.createOscillator()
    const envelope = audio.createGain()
    oscillator.type = wave
    oscillator.frequency.value = hertzOf(note)
    if (bend) {
      oscillator.frequency.setValueAtTime(hertzOf(note), start)
      oscillator.frequency.linearRampToValueAtTime(hertzOf(note + bend), end)
    }
    // Rising from silence and returning to it keeps the note from clicking.
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(gain * volume, start + 0.004)
    envelope.gain.linearRampToValueAtTime(0, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
  })
}
