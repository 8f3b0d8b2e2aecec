// The moments of a game that stories show. The engine plays its way to each, under any rules.
import {
  createGame,
  createMatch,
  createMatchRecorder,
  createRecorder,
  leagueRules,
} from '@tetris/engine'
import type { Action, GameOptions, GameState, Player, Replay, Rules } from '@tetris/engine'
import { chooseAttack, chooseMove } from '@tetris/engine/bot'

export const SEED = 7

/** How long the bot takes over a piece. */
export const PIECE_MS = 700

export interface Position {
  /** Used where the story's own props leave them open. */
  readonly options?: GameOptions
  /** How many pieces the bot plays after the start. */
  readonly pieces?: number
  /** What happens after that. */
  readonly actions: readonly Action[]
  /** A last action for when the game is on the page, so that its effects show. */
  readonly onceShown?: Action
}

const times = (count: number, action: Action): Action[] => Array<Action>(count).fill(action)

const LOWER = times(4, { type: 'softDrop' })

/** A stack with a well at the right wall. */
const FOUR_READY = [
  'ZZ....OO..',
  'JZZSS.OOL.',
  'JJJTSSLLL.',
  'OOTTTIIII.',
  'OOLLLSSZZ.',
  'IIIILJJJT.',
]
const HIGH_STACK = [
  'OO........',
  'OOZZ...LL.',
  'JJJZZ.SSL.',
  ...['XXXXXXX.XX', 'XX.XXXXXXX', 'XXXXX.XXXX', '.XXXXXXXXX'].flatMap((row) => [row, row, row]),
]

export const POSITIONS = {
  ready: { actions: [] },
  empty: { actions: [] },
  'mid-game': { pieces: 36, actions: LOWER },
  'just held': { pieces: 36, actions: [{ type: 'hold' }, ...LOWER] },
  'near the top': { options: { board: HIGH_STACK }, actions: [{ type: 'softDrop' }] },
  clearing: {
    options: { board: FOUR_READY, queue: 'IT' },
    actions: [{ type: 'rotateCw' }, ...times(4, { type: 'moveRight' })],
    onceShown: { type: 'hardDrop' },
  },
  paused: { pieces: 36, actions: [{ type: 'pause' }] },
  over: { pieces: 36, actions: times(12, { type: 'hardDrop' }) },
} satisfies Record<string, Position>

export type PositionName = keyof typeof POSITIONS

/** The actions for one piece, from a bot that keeps six rows of stack to look at. */
export function botTurn(game: GameState): Action[] {
  return chooseMove(game, {
    lookahead: false,
    evaluate: ({ rows }) => Math.min(rows.filter(Boolean).length, 6) * 25,
  })
}

/** A replay of the bot's first pieces. */
export function recordBot(rules: Rules, pieces: number): Replay {
  const recorder = createRecorder(createGame({ rules, seed: SEED }))
  recorder.dispatch({ type: 'start' })
  for (let piece = 0; piece < pieces; piece++) {
    recorder.dispatch({ type: 'tick', ms: PIECE_MS })
    for (const action of botTurn(recorder.game)) recorder.dispatch(action)
  }
  return recorder.replay()
}

/** A short game in which every third piece is moved there and back for nothing. */
export function recordSloppyPlay(): Replay {
  const recorder = createRecorder(createGame({ seed: SEED }))
  recorder.dispatch({ type: 'start' })
  for (let piece = 1; piece <= 18; piece++) {
    recorder.dispatch({ type: 'tick', ms: PIECE_MS })
    if (piece % 3 === 0)
      for (const type of ['moveLeft', 'moveRight'] as const) recorder.dispatch({ type })
    for (const action of botTurn(recorder.game)) recorder.dispatch(action)
  }
  return recorder.replay()
}

/** A round between two bots, of which one plays three times as fast. */
export function recordRound(faster: Player): readonly Replay[] {
  const recorder = createMatchRecorder(createMatch({ rules: leagueRules, seed: SEED + faster }))
  recorder.dispatch({ type: 'start' })
  for (let turn = 1; recorder.match.winner === null; turn++) {
    const player = (turn % 4 === 0 ? 1 - faster : faster) as Player
    for (const action of chooseAttack(recorder.match.games[player], { effort: 200 })) {
      recorder.dispatch({ type: 'play', player, action })
    }
    recorder.dispatch({ type: 'tick', ms: PIECE_MS / 2 })
  }
  return recorder.replays()
}
