import { expect, test } from 'vitest'
import { createGame, createPlayback, createRecorder, reduce } from '../index.js'
import { parseGame, parseReplay, serializeGame, serializeReplay } from '../index.js'
import { quiet } from '../testing/recorded-play.js'

const tick = (ms) => ({ type: 'tick', ms })
const left = { type: 'press', input: 'moveLeft' }

function record(recorder, ...actions) {
  actions.forEach(recorder.dispatch)
  return recorder
}

test('ticks, and actions in a pause, take no room', () => {
  const actions = [{ type: 'start' }, tick(10), tick(20), { type: 'pause' }, tick(500), left]
  const { inputs, endMs } = record(createRecorder(createGame()), ...actions).replay()
  expect(inputs).toEqual([{ ms: 30, action: { type: 'pause' } }])
  expect(endMs).toBe(30)
})

test('a finished replay stays as it is until the next start', () => {
  const recorder = record(createRecorder(createGame()), { type: 'start' }, left, tick(1e7))
  const finished = recorder.replay()
  const handling = { repeatDelayMs: 50 }
  record(
    recorder,
    { type: 'release', input: 'moveLeft' },
    { type: 'setHandling', handling },
    tick(5),
  )
  expect(recorder.replay()).toEqual(finished)
  expect(record(recorder, { type: 'start', seed: 9 }).replay()).toEqual({
    start: createGame({ seed: 9, handling }),
    inputs: [],
    endMs: 0,
  })
})

test.each([
  ['while playing', [], []],
  ['while paused', [{ type: 'pause' }], []],
  ['and paused on loading', [], [{ type: 'pause' }]],
  ['and resumed on loading', [{ type: 'pause' }], [{ type: 'resume' }]],
])('recording carries on in a game stored %s', (_, beforeStoring, onLoading) => {
  const first = record(
    createRecorder(createGame()),
    { type: 'start' },
    left,
    tick(40),
    ...beforeStoring,
  )
  const loaded = onLoading.reduce(reduce, parseGame(serializeGame(first.game)))
  const second = createRecorder(loaded, parseReplay(serializeReplay(first.replay())))
  record(second, { type: 'resume' }, tick(400), { type: 'hardDrop' }, tick(300))
  expect(second.replay().start.status).toBe('ready')
  expect(createPlayback(second.replay()).stateAt(740)).toEqual(quiet(second.game))
})
