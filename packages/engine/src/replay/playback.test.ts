import { expect, test } from 'vitest'
import { createGame, createPlayback, createRecorder, defineRules, reduce } from '../index.js'
import { guidelineRules } from '../index.js'
import {
  expectRefusal,
  NAMED_RULES,
  playAtRandom,
  quiet,
  seededDice,
} from '../testing/recorded-play.js'

/** Long enough to pass several checkpoints. */
function recordLongGame(base) {
  const rules = defineRules(base, { columns: 24, rows: 40 })
  for (let seed = 0; ; seed++) {
    const recorder = createRecorder(createGame({ rules, seed }))
    const states = playAtRandom(recorder, seededDice(seed * 7919), 1200).slice(1)
    const replay = recorder.replay()
    if (replay.inputs.length > 300) return { states, playback: createPlayback(replay) }
  }
}

test.each(NAMED_RULES)('%s: seeks in any order give the states and events of play', (_, rules) => {
  const { states, playback } = recordLongGame(rules)
  const dice = seededDice(1)
  // The last state of each instant has had all of that instant's inputs.
  const settled = [...new Map(states.map((game) => [game.time, game])).values()]
  for (let seek = 0; seek < 100; seek++) {
    const [from, to] = [dice.pick(settled), dice.pick(settled)]
    expect(playback.stateAt(to.time / 1000)).toEqual(quiet(to))
    const between = states.filter(({ time }) => time > from.time && time <= to.time)
    const events = between.flatMap((game) => game.events)
    expect(playback.stateAt(to.time / 1000, from.time / 1000)).toEqual({ ...to, events })
  }

  const frames = []
  for (let ms = 0; ms < playback.endMs + 97; ms += 97) frames.push(playback.stateAt(ms, ms - 97))
  expect(frames.flatMap((game) => game.events)).toEqual(states.flatMap((game) => game.events))
})

test('times outside a mid-game replay give its ends, and no event from before it', () => {
  const start = [{ type: 'start' }, { type: 'tick', ms: 50 }, { type: 'hardDrop' }].reduce(
    reduce,
    createGame(),
  )
  const recorder = createRecorder(start)
  recorder.dispatch({ type: 'tick', ms: 25 })
  recorder.dispatch({ type: 'moveLeft' })
  const playback = createPlayback(recorder.replay())
  expect(playback).toMatchObject({ startMs: 50, endMs: 75 })
  expect(playback.stateAt(-5)).toEqual(quiet(start))
  expect(playback.stateAt(999, 0)).toEqual(recorder.game)
  expect(playback.stateAt(999, 75).events).toEqual([])
  expectRefusal(() => playback.stateAt(NaN), 'invalid-option', 'ms')
})

test('a seek over a long unattended game keeps only the latest events', () => {
  const rules = defineRules(guidelineRules, { columns: 4, rows: 4 })
  const recorder = createRecorder(createGame({ rules, queue: 'I'.repeat(10_000) }))
  recorder.dispatch({ type: 'start' })
  const { events } = recorder.dispatch({ type: 'tick', ms: 8e7 })
  const playback = createPlayback(recorder.replay())
  expect(events.length).toBeGreaterThan(30_000)
  expect(playback.stateAt(Infinity, -1).events).toEqual(events.slice(-20_000))
})
