import { defineRules, gameStats, guidelineRules, reduce, type GameState } from '@tetris/engine'
import { chooseMove } from '@tetris/engine/bot'
import {
  interleave,
  liveHeap,
  meanWithInterval,
  median,
  microsEach,
  type Workload,
} from '../measure.js'
import {
  atLeast,
  atMost,
  format,
  ratioRow,
  summarize,
  under,
  type Row,
  type Section,
} from '../report.js'
import { begin } from '../workloads.js'

/** Plays until the game is over or has locked this many pieces in all. */
function play(start: GameState, pieces: number): GameState {
  let game = start
  while (game.status === 'playing' && gameStats(game).pieces < pieces) {
    for (const action of chooseMove(game)) game = reduce(game, action)
  }
  return game
}

const GAMES = 200

function runSmallField(): Row[] {
  const rules = defineRules(guidelineRules, {
    rows: 10,
    randomizer: { type: 'uniform' },
    previews: 0,
    hold: false,
    // Any piece can enter and turn above a full field, and only the height after clearing counts.
    spawnAbove: 4,
    spawnDrop: false,
    lockOut: false,
    dangerRows: 0,
  })
  const games = Array.from({ length: GAMES }, (_, seed) => play(begin({ rules, seed }), Infinity))
  const blocked = games.find(({ ending }) => ending?.reason !== 'topOut')
  if (blocked) throw new Error(`Seed ${blocked.seed} ended by ${blocked.ending?.reason}`)
  const lines = games.map((game) => game.lines)
  const { mean, margin } = meanWithInterval(lines)
  return [
    {
      what: 'mean a game, with its 95% interval',
      figure: `${format(mean)} ± ${format(margin)} lines`,
      target: { text: 'over 5,000 lines', met: mean > 5000 },
    },
    { what: 'median game', figure: summarize(lines, 'lines') },
    { what: 'the same weights in mdptetris, 500 games', figure: '5,610 ± 462 lines' },
  ]
}

export const botSmallField: Section = {
  title: 'The bot on a 10 × 10 field',
  method:
    `DT-10 weights, seeds 0 to ${GAMES - 1}. As in the published conditions, pieces are uniform and ` +
    'independent, there is no preview or hold, and a game ends when the stack is taller than the ' +
    'field after clearing. Unlike them, pieces may be tucked and turned in with SRS kicks rather ' +
    'than only dropped straight, and the bot passes over a losing placement while it has another.',
  run: runSmallField,
}

const SURVIVAL_PIECES = 100_000

function runSurvival(): Row[] {
  let game = begin({})
  const micros = microsEach(() => {
    game = play(game, SURVIVAL_PIECES)
    return gameStats(game).pieces
  })
  const survived = gameStats(game).pieces - (game.ending ? 1 : 0)
  return [
    {
      what: 'survived',
      figure: `${format(survived)} pieces`,
      target: atLeast(survived, SURVIVAL_PIECES, 'pieces'),
    },
    { what: 'cleared', figure: `${format(game.lines)} lines` },
    { what: 'time a piece', figure: `${format(micros)} µs`, target: under(micros, 2000, 'µs') },
  ]
}

export const botSurvival: Section = {
  title: 'The bot on modern rules',
  method: 'One game with seed 0 and the default options: hold and one piece of lookahead.',
  run: runSurvival,
}

const STRETCHES = 20
const STRETCH_PIECES = 50_000

function playOn(game: GameState): Workload {
  const pieces = 3000
  return () => {
    play(game, gameStats(game).pieces + pieces)
    return pieces
  }
}

function runEndurance(): Row[] {
  const start = begin({ seed: 1 })
  let game = start
  const micros: number[] = []
  const heapKb: number[] = []
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    micros.push(
      microsEach(() => {
        game = play(game, stretch * STRETCH_PIECES)
        return STRETCH_PIECES
      }),
    )
    if (game.ending) throw new Error(`The bot lost after ${gameStats(game).pieces} pieces`)
    heapKb.push(liveHeap() / 1000)
  }
  const quarter = STRETCHES / 4
  // Side by side, because the machine's own speed drifts over so long a run.
  const lateAndEarly = interleave(playOn(game), playOn(start), 9)
  const growth = median(heapKb.slice(-quarter)) - median(heapKb.slice(0, quarter))
  return [
    { what: 'time a piece', figure: summarize(micros, 'µs') },
    ratioRow('from the last position over from the first', lateAndEarly, atMost, 1.2),
    { what: 'live heap', figure: summarize(heapKb, 'kB') },
    {
      what: 'last quarter less first',
      figure: `${format(growth)} kB`,
      target: atMost(growth, 250, 'kB'),
    },
  ]
}

export const botEndurance: Section = {
  title: 'Heap and time over 1,000,000 bot pieces',
  method:
    `One game on modern rules, measured every ${format(STRETCH_PIECES)} pieces; then play ` +
    'from its first and last positions is timed in interleaved rounds. Flat means within ' +
    '20% for time, and less than a leak of one byte a piece would add to the heap.',
  run: runEndurance,
}
