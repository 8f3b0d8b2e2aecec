import { init, update } from 'react-tetris/lib/models/Game.js'
import { interleave, thousandsPerSecond, type Workload } from '../measure.js'
import { atLeast, ratioRow, summarize, type Row, type Section } from '../report.js'
import { begin, hardDrops, steering, withEachPiece } from '../workloads.js'

const ROUNDS = 9
const PEER_STEERING = [
  'MOVE_LEFT',
  'FLIP_CLOCKWISE',
  'MOVE_RIGHT',
  'FLIP_COUNTERCLOCKWISE',
] as const

function peerSteering(piece: string, count: number): Workload {
  let start = init()
  while (start.piece.piece !== piece) start = init()
  return () => {
    let game = start
    for (let i = 0; i < count; i++) game = update(game, PEER_STEERING[i & 3]!)
    return count
  }
}

function peerHardDrops(count: number): Workload {
  return () => {
    let game = init()
    for (let i = 0; i < count; i++) {
      game = update(game, 'HARD_DROP')
      if (game.state === 'LOST') game = init()
    }
    return count
  }
}

function race(what: string, ourWork: Workload, peerWork: Workload, factor: number): Row[] {
  const [ours, peer] = interleave(ourWork, peerWork, ROUNDS)
  return [
    { what: `${what}, reduce`, figure: summarize(thousandsPerSecond(ours), 'k/s') },
    { what: `${what}, react-tetris`, figure: summarize(thousandsPerSecond(peer), 'k/s') },
    ratioRow(`${what}, ratio`, [peer, ours], atLeast, factor),
  ]
}

export const reducer: Section = {
  title: 'The reducer beside react-tetris 0.4.0',
  method: `Modern rules, ${ROUNDS} interleaved rounds, all seven pieces. Hard drops restart the game at top-out.`,
  run: () => [
    ...race(
      'shifts and turns',
      withEachPiece((queue) => steering(begin({ queue }), 300_000)),
      withEachPiece((piece) => peerSteering(piece, 60_000)),
      5,
    ),
    ...race('hard drops', hardDrops(begin({}), 200_000), peerHardDrops(20_000), 22),
  ],
}
