// A program as it was written against the first release. It is checked against the built packages,
// and must go on compiling as it is: never add a field to it.
import { createGame, defineRules, gameStats, reduce, verifyReplay } from '@tetris/engine'
import type { Action, GameState, GameStatus, Handling, RuleChanges, Rules } from '@tetris/engine'
import { createTetrisStore, defaultKeys, englishLabels, Tetris, Versus } from '@tetris/react'
import type { GameResult, KeyMap, Labels, Preset } from '@tetris/react'
import { useReducer, type ReactElement } from 'react'

const handling: Handling = {
  repeatDelayMs: 100,
  repeatIntervalMs: 0,
  softDropFactor: 'instant',
  hardDropGuardMs: 0,
}

const stay = [[[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]]] as const

const rules: Rules = {
  columns: 10,
  rows: 20,
  hiddenRows: 2,
  peekRows: 0,
  pieces: {
    I: ['XXXX'],
    J: ['X../XXX'],
    L: ['..X/XXX'],
    O: ['XX/XX'],
    S: ['.XX/XX.'],
    T: ['.X./XXX'],
    Z: ['XX./.XX'],
  },
  colors: 0,
  randomizer: { type: 'bag' },
  previews: 1,
  hold: true,
  ghost: true,
  spawnAbove: 0,
  spawnDrop: false,
  blockedSpawn: 'end',
  counterTurns: true,
  halfTurns: false,
  kicks: { I: { cw: stay, ccw: stay, half: stay }, others: { cw: stay, ccw: stay, half: stay } },
  spins: false,
  gravity: [500],
  firstFallMs: 0,
  locking: { type: 'delay', ms: 500, resets: 15 },
  softDrop: { type: 'factor' },
  hardDrop: 'lock',
  brakeMs: null,
  wallCharge: false,
  entryDelay: { pivotRow: 0, msByHeight: [100], clearMs: 0 },
  lockOut: false,
  dangerRows: null,
  levels: { first: 1, highestStart: 9, firstLevelUp: [10], lines: 10 },
  scoring: {
    plain: [0, 1],
    miniSpin: [0],
    fullSpin: [0],
    multiplier: 'none',
    backToBack: 1,
    combo: 0,
    perfectClear: [0],
    backToBackPerfectClear: 0,
    softDrop: 0,
    softDropPaid: 'row',
    hardDrop: 0,
    spawn: 0,
  },
  attack: {
    plain: [0, 1],
    miniSpin: [0],
    fullSpin: [0],
    backToBack: 0,
    combo: [0],
    perfectClear: 0,
  },
  handling,
}

const keys: KeyMap = {
  moveLeft: ['a'],
  moveRight: ['d'],
  softDrop: ['s'],
  hardDrop: ['w'],
  rotateCw: ['k'],
  rotateCcw: ['j'],
  rotate180: ['l'],
  hold: ['h'],
  brake: [],
  start: ['Enter'],
  pause: ['p'],
  restart: [],
  describe: [],
}

const labels: Labels = {
  locale: 'en',
  title: 'Tetris',
  board: 'Playing field',
  next: 'Next',
  empty: 'empty',
  paused: 'Paused',
  gameOver: 'Game over',
  won: 'Finished!',
  resume: 'Resume',
  playAgain: 'Play again',
  space: 'Space',
  dragHint: 'Drag to move',
  tapHint: 'Tap to turn',
  flickHint: 'Flick to drop',
  moveLeft: 'Left',
  moveRight: 'Right',
  softDrop: 'Soft drop',
  hardDrop: 'Hard drop',
  rotateCw: 'Turn right',
  rotateCcw: 'Turn left',
  rotate180: 'Half turn',
  hold: 'Hold',
  brake: 'Brake',
  start: 'Start',
  pause: 'Pause',
  restart: 'Restart',
  describe: 'Describe',
  score: 'Score',
  level: 'Level',
  lines: 'Lines',
  pieces: 'Pieces',
  time: 'Time',
  piecesPerSecond: 'Pieces/s',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  fours: 'Fours',
  combo: 'Combo',
  remaining: 'To go',
  single: 'Single',
  double: 'Double',
  triple: 'Triple',
  four: 'Tetris',
  fullSpin: 'T-spin',
  miniSpin: 'Mini T-spin',
  backToBack: 'Back-to-back',
  perfectClear: 'Perfect clear',
  position: '{piece} in columns {left} to {right}, row {row}',
  heights: 'Column heights',
  player: 'Player {number}',
  bot: 'Bot',
  winner: '{name} wins',
  draw: 'Draw',
  rematch: 'Rematch',
  incoming: 'Incoming rows',
  replay: 'Replay',
  play: 'Play',
  speed: 'Speed',
}

const preset: Preset = { rules, keys, theme: 'dark', scoreboard: ['score', 'time'], legend: true }
const changes: RuleChanges = { attack: rules.attack, scoring: { combo: 1 } }
const actions: Action[] = [
  { type: 'start', seed: 1 },
  { type: 'press', input: 'hold' },
]
const game: GameState = actions.reduce(
  reduce,
  createGame({ rules: defineRules(rules, changes), handling }),
)

export const everyStatus: Record<GameStatus, number> = { ready: 0, playing: 1, paused: 2, over: 3 }
export const numbers: number[] = [game.seed, game.handling.repeatDelayMs, gameStats(game).combo]
export const words: string[] = [englishLabels.hold, ...defaultKeys.hold]
export const verdict: boolean = verifyReplay('', { rules, handling, seed: game.seed }).ok

const store = createTetrisStore({ rules })
store.load(game, store.getReplay())

export function Page({
  save,
}: {
  save: (result: GameResult, game: GameState) => void
}): ReactElement {
  const [{ score }, dispatch] = useReducer(reduce, { seed: 7 }, createGame)
  return (
    <>
      <button onClick={() => dispatch({ type: 'start' })}>{score}</button>
      <Tetris store={store} preset={preset} labels={labels} keys={keys} onGameOver={save} />
      <Versus opponent="hard" handling={handling} keys={[keys]} labels={labels} />
    </>
  )
}
