// One trial: random options, and game after game or match after match of random actions under them.
import { createGame, createMatch, createMatchRecorder, createRecorder } from '@tetris/engine'
import type { Action, GameOptions, GameState, MatchAction } from '@tetris/engine'
import { createChance, type Chance } from './chance.js'
import { checkPieceFits, checkReplay, checkSave, checkSplitMatchTick } from './checks.js'
import { checkSplitTick, checkVerdict } from './checks.js'
import { randomFlow, randomPlay } from './random-actions.js'
import { randomOptions } from './random-options.js'

export const ACTIONS_A_TRIAL = 2000

/** Each check costs many actions' time, and so is made once in this many chances. */
const ONE_IN = { splitTick: 16, fit: 50, save: 1000, replay: 10 }

/** Counts what was seen or checked, to show what a run covered. */
export type Count = (what: string) => void

function countEvents({ events }: GameState, count: Count): void {
  for (const event of events) {
    if (event.type === 'gameOver') count(`endings by ${event.reason}`)
    else if (event.type === 'clear') count(event.spin === 'none' ? 'clears' : 'spin clears')
    else if (event.type === 'garbage') count('rises of garbage')
  }
}

function cutInTwo({ below }: Chance, ms: number): number[] {
  const micros = Math.round(ms * 1000)
  const first = below(micros + 1)
  return [first / 1000, (micros - first) / 1000]
}

function playSolo(chance: Chance, options: GameOptions, count: Count): void {
  const { below, oneIn } = chance
  const recorder = createRecorder(createGame(options))
  const getsGarbage = oneIn(2)
  const nextAction = (game: GameState): Action =>
    getsGarbage && oneIn(150)
      ? { type: 'receiveGarbage', rows: 1 + below(6) }
      : (randomFlow(chance, game.status) ?? randomPlay(chance, game))

  for (let left = ACTIONS_A_TRIAL; left > 0; left--) {
    const before = recorder.game
    const action = nextAction(before)
    const after = recorder.dispatch(action)
    countEvents(after, count)
    if (oneIn(ONE_IN.fit)) checkPieceFits(after)
    if (action.type === 'tick' && oneIn(ONE_IN.splitTick)) {
      checkSplitTick(before, cutInTwo(chance, action.ms), after)
      count('split ticks checked')
    }
    if (oneIn(ONE_IN.save)) {
      checkSave(before, action, after)
      count('saves checked')
    }
    const hasEnded = after.status === 'over' && before.status !== 'over'
    const isStopped = left === 1 && (after.status === 'playing' || after.status === 'paused')
    if ((hasEnded || isStopped) && oneIn(ONE_IN.replay)) {
      const replay = recorder.replay()
      const text = checkReplay(replay, after)
      if (hasEnded) checkVerdict(replay, text, after)
      count('replays checked')
    }
  }
}

function playMatches(chance: Chance, options: GameOptions, count: Count): void {
  const { oneIn, pick } = chance
  const recorder = createMatchRecorder(createMatch(options))
  // A replay stops at its game's end, though the seat may change its handling before the match's.
  const recorded = [...recorder.match.games]
  for (let left = ACTIONS_A_TRIAL; left > 0; left--) {
    const before = recorder.match
    const player = pick([0, 1] as const)
    const action: MatchAction = randomFlow(chance, before.status) ?? {
      type: 'play',
      player,
      action: randomPlay(chance, before.games[player]),
    }
    const after = recorder.dispatch(action)
    for (const [seat, game] of after.games.entries()) {
      countEvents(game, count)
      if (!game.ending || game.ending !== before.games[seat]!.ending) recorded[seat] = game
    }
    if (action.type === 'tick' && oneIn(ONE_IN.splitTick)) {
      checkSplitMatchTick(before, cutInTwo(chance, action.ms), after)
      count('split ticks checked')
    }
    if (after.status !== 'over' || before.status === 'over') continue
    count('matches decided')
    if (oneIn(ONE_IN.replay)) {
      checkReplay(recorder.replays()[player], recorded[player]!)
      count('replays checked')
    }
  }
}

/** Throws at the first fault. The same seed makes the same trial. */
export function runTrial(seed: number, count: Count): void {
  const chance = createChance(seed)
  const play = chance.oneIn(5) ? playMatches : playSolo
  play(chance, randomOptions(chance), count)
}
