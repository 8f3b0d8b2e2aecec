import {
  createPlayback,
  defineRules,
  guidelineRules,
  parseGame,
  parseReplay,
  serializeGame,
  serializeReplay,
  verifyReplay,
  type ExpectedGame,
} from '@tetris/engine'
import { recordGame } from '../keyboard-player.js'
import { interleave, liveHeap, microsEach, type Workload } from '../measure.js'
import { atMost, format, ratioRow, summarize, under, type Row, type Section } from '../report.js'

const HOUR_MS = 3_600_000
const SPRINTS = 20
const SEEKS = 500
const ROUNDS = 5
/** Ten times the play may cost this much more and still count as linear. */
const LINEAR = 15

const inMs = (micros: readonly number[]): number[] => micros.map((each) => each / 1000)

/** Without levels, since nobody taps for an hour at top speed. */
function lasting(hours: number): ExpectedGame {
  const rules = defineRules(guidelineRules, { levels: null })
  return { rules, goal: { type: 'time', ms: hours * HOUR_MS } }
}

function sprintRows(): Row[] {
  const lengths = Array.from({ length: SPRINTS }, (_, seed) => {
    return serializeReplay(recordGame({ seed, goal: { type: 'lines', lines: 40 } })).length
  })
  const target = under(Math.max(...lengths), 4000, 'characters')
  return [
    { what: `${SPRINTS} sprints of 40 lines`, figure: summarize(lengths, 'characters'), target },
  ]
}

function seekRows(): Row[] {
  const replay = recordGame(lasting(1))
  const opening = Array.from({ length: ROUNDS }, () =>
    microsEach(() => {
      createPlayback(replay)
      return 1
    }),
  )
  const playback = createPlayback(replay)
  const seeks = inMs(
    Array.from({ length: SEEKS }, (_, seek) =>
      microsEach(() => {
        // Steps of the golden ratio jump back and forth over the whole game.
        playback.stateAt(((seek * 0.618034) % 1) * HOUR_MS)
        return 1
      }),
    ),
  )
  const slowest = Math.max(...seeks)
  return [
    { what: 'an hour of play', figure: `${format(replay.inputs.length)} inputs` },
    { what: 'createPlayback, once', figure: summarize(inMs(opening), 'ms') },
    { what: `${SEEKS} seeks`, figure: summarize(seeks, 'ms'), target: under(slowest, 50, 'ms') },
  ]
}

export const replay: Section = {
  title: 'Replays',
  method:
    'The bot taps keys at uneven whole milliseconds, about two pieces a second. The long game is ' +
    'on modern rules without levels. The targets apply to the worst case.',
  run: () => [...sprintRows(), ...seekRows()],
}

interface StoredGame {
  readonly expected: ExpectedGame
  readonly replayText: string
  readonly saveText: string
}

function store(hours: number): StoredGame {
  const expected = lasting(hours)
  const recorded = recordGame(expected)
  const saveText = serializeGame(createPlayback(recorded).stateAt(recorded.endMs - 1))
  return { expected, replayText: serializeReplay(recorded), saveText }
}

const PARSERS: Record<string, (stored: StoredGame) => Workload> = {
  parseReplay: (stored) => () => {
    parseReplay(stored.replayText)
    return 1
  },
  verifyReplay: (stored) => () => {
    const verdict = verifyReplay(stored.replayText, stored.expected)
    if (!verdict.ok) throw new Error(verdict.message)
    return 1
  },
  parseGame: (stored) => () => {
    const count = 200
    for (let i = 0; i < count; i++) parseGame(stored.saveText)
    return count
  },
}

function parsedMegabytes({ replayText }: StoredGame): number {
  const kept = [parseReplay(replayText)]
  const holding = liveHeap()
  kept.pop()
  return (holding - liveHeap()) / 1e6
}

function runParsers(): Row[] {
  const [one, ten] = [store(1), store(10)]
  const [small, large] = [parsedMegabytes(one), parsedMegabytes(ten)]
  const times = Object.entries(PARSERS).flatMap(([name, parser]) => {
    const [short, long] = interleave(parser(one), parser(ten), ROUNDS)
    return [
      { what: `${name}, 1 hour`, figure: summarize(inMs(short), 'ms') },
      { what: `${name}, 10 hours`, figure: summarize(inMs(long), 'ms') },
      ratioRow(`${name}, growth`, [long, short], atMost, LINEAR),
    ]
  })
  return [
    { what: 'replay text, 1 hour', figure: `${format(one.replayText.length)} characters` },
    { what: 'replay text, 10 hours', figure: `${format(ten.replayText.length)} characters` },
    ...times,
    { what: 'heap of a parsed replay, 1 hour', figure: `${format(small)} MB` },
    { what: 'heap of a parsed replay, 10 hours', figure: `${format(large)} MB` },
    {
      what: 'heap, growth',
      figure: `${format(large / small)} ×`,
      target: atMost(large / small, LINEAR, '×'),
    },
  ]
}

export const parsers: Section = {
  title: 'Parsers at one and ten hours of play',
  method: `${ROUNDS} interleaved rounds. Linear growth is 10 times; quadratic would be 100.`,
  run: runParsers,
}
