import { fireEvent } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { SoundEffects } from '../index.js'
import { mount, start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

let contexts, peaks, notes

beforeEach(() => {
  contexts = []
  peaks = []
  notes = []
  const node = () => ({
    connect: (next) => next,
    start() {
      notes.push({ wave: this.type, hertz: this.frequency.value })
    },
    stop() {},
    frequency: { setValueAtTime() {}, linearRampToValueAtTime() {} },
  })
  const gain = { setValueAtTime() {}, linearRampToValueAtTime: (to) => to > 0 && peaks.push(to) }
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'running'
      currentTime = 0
      close = vi.fn()
      createOscillator = node
      createGain = () => ({ ...node(), gain })
      constructor() {
        contexts.push(this)
      }
    },
  )
})
afterEach(() => delete navigator.userActivation)

test('is silent until a gesture, and closes its audio on unmounting', () => {
  navigator.userActivation = { hasBeenActive: false }
  const { unmount } = start({}, {}, <SoundEffects />)
  expect(contexts).toEqual([])
  navigator.userActivation.hasBeenActive = true
  tap('ArrowLeft', 'x')
  unmount()
  expect([contexts.length, peaks.length]).toEqual([1, 2])
  expect(contexts[0].close).toHaveBeenCalledOnce()
})

test('volume scales it', () => {
  const loudest = (volume) => {
    peaks = []
    start({}, {}, <SoundEffects volume={volume} />).unmount()
    return Math.max(...peaks)
  }
  expect(loudest(0.25) * 4).toBe(loudest(1))
})

test.each([{ muted: true }, { volume: 0 }])('%j opens no audio', (props) => {
  start({}, {}, <SoundEffects {...props} />)
  tap(' ')
  expect(contexts).toEqual([])
})

test('asks a suspended context to resume, and piles up no notes meanwhile', () => {
  start({}, {}, <SoundEffects />)
  Object.assign(contexts[0], { state: 'suspended', resume: vi.fn(async () => {}) })
  peaks = []
  tap('x')
  expect(peaks).toEqual([])
  expect(contexts[0].resume).toHaveBeenCalled()
})

test('a finger opens and resumes the audio as it lifts, since its landing is no gesture', () => {
  navigator.userActivation = { hasBeenActive: false }
  const { root } = start({}, {}, <SoundEffects />)
  fireEvent.pointerDown(root, { pointerType: 'touch' })
  expect(contexts).toEqual([])
  navigator.userActivation.hasBeenActive = true
  fireEvent.pointerUp(root, { pointerType: 'touch' })
  Object.assign(contexts[0], { state: 'suspended', resume: vi.fn(async () => {}) })
  fireEvent.touchEnd(root)
  expect(contexts[0].resume).toHaveBeenCalledOnce()
})

test('a gesture opens no audio for a game that waits', () => {
  fireEvent.pointerUp(mount({}, {}, <SoundEffects />).root)
  expect(contexts).toEqual([])
})

/** The notes of the last action. */
function heard(options, ...types) {
  const { dispatch, unmount } = start(options, {}, <SoundEffects />)
  for (const type of types) {
    notes = []
    dispatch(typeof type === 'string' ? { type } : type)
  }
  unmount()
  return [...notes]
}

const voicesOf = (played) =>
  [...new Set(played.map(({ wave }) => wave))].sort((a, b) => a.localeCompare(b))
const SINGLE = { queue: 'I', board: ['X.........', 'XXX....XXX'] }

test('each step of a combo is higher', () => {
  const tops = Array.from({ length: 12 }, (_, combo) => heard({ ...SINGLE, combo }, 'hardDrop'))
  const rises = tops.slice(1).map((played, step) => played.at(-1).hertz > tops[step].at(-1).hertz)
  expect(rises).toEqual(Array(11).fill(true))
})

test('a four, a spin and a warning each have a voice that the others lack', () => {
  const well = { queue: 'I', board: ['X.........', ...Array(4).fill('XXXXX.XXXX')] }
  const slot = { queue: 'T', board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'] }
  const lower = Array(22).fill('softDrop')
  expect([
    voicesOf(heard(SINGLE, 'hardDrop')),
    voicesOf(heard(well, 'rotateCw', 'hardDrop')),
    voicesOf(heard(slot, 'rotateCw', ...lower, 'rotateCw', 'hardDrop')),
    voicesOf(heard({}, { type: 'receiveGarbage', rows: 2 })),
  ]).toEqual([['triangle'], ['square', 'triangle'], ['sine', 'triangle'], ['sawtooth']])
})

test('a stack warns as it comes into danger, and not again', () => {
  const high = { queue: 'II', board: Array(15).fill('.XXXXXXXXX') }
  expect(voicesOf(heard(high, 'hardDrop'))).toContain('sawtooth')
  expect(voicesOf(heard(high, 'hardDrop', 'hardDrop'))).not.toContain('sawtooth')
})

test('a countdown sounds each second', () => {
  start({}, { countdown: 3 }, <SoundEffects />)
  wait(2500)
  expect(notes).toHaveLength(3)
})
