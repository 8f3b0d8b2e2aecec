import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { SoundEffects } from '../index.js'
import { start, tap, withFakeClock } from '../testing/play.js'

withFakeClock()

let contexts, peaks

beforeEach(() => {
  contexts = []
  peaks = []
  const node = () => ({ connect: (next) => next, start() {}, stop() {}, frequency: {} })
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
  expect([peaks, contexts[0].resume.mock.calls.length]).toEqual([[], 1])
})
