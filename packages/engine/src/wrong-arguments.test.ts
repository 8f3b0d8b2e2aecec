// What `createGame`, `reduce` and `<Tetris>` need is not listed: its size leaves no room for checks.
import { expect, test } from 'vitest'
import * as bot from './bot/index.js'
import { positionOf, toFumen } from './fumen/index.js'
import * as engine from './index.js'
import * as review from './review/index.js'
import * as solver from './solver/index.js'
import { playDuel, serveBot } from './tbp/index.js'

const recorder = engine.createRecorder(engine.createGame({ seed: 1 }))
const game = recorder.dispatch({ type: 'start' })
const replay = recorder.replay()
const match = engine.createMatch({ seed: 1 })
const series = engine.createSeries(2)
const drill = solver.createOpenerDrill(solver.knownOpeners[0].fumen)
const { turn } = bot.driveBot(null, game, 2)
const [placement] = engine.placements(game)
const DROP = { type: 'hardDrop' }

const refusal = (field) =>
  expect.objectContaining({ name: 'TetrisError', message: expect.stringContaining(field) })

const TAKE_A_GAME = {
  bagPieces: engine.bagPieces,
  boardRows: engine.boardRows,
  msUntilLock: engine.msUntilLock,
  streaks: engine.streaks,
  placements: engine.placements,
  keysTo: (wrong) => engine.keysTo(wrong, placement),
  movesTo: (wrong) => engine.movesTo(wrong, placement),
  withMechanics: (wrong) => engine.withMechanics([])(wrong, DROP),
  createHumanLimits: (wrong) => engine.createHumanLimits()(wrong, DROP),
  createFinesseJudge: engine.createFinesseJudge(),
  printBoard: engine.printBoard,
  boardFeatures: bot.boardFeatures,
  chooseAttack: bot.chooseAttack,
  driveBot: (wrong) => bot.driveBot(null, wrong, 2),
  bestMoves: review.bestMoves,
  findHint: solver.findHint,
  solve: solver.solve,
  drill: (wrong) => drill.judge(wrong, []),
}

test.each(Object.entries(TAKE_A_GAME))('%s refuses what is no game', (_, take) => {
  for (const wrong of [undefined, null, 7, 'T', {}, [{}], match]) {
    expect(() => take(wrong)).toThrow(refusal('a game'))
  }
})

test.each([
  ['state must be a match', (wrong) => engine.reduceMatch(wrong, { type: 'start' })],
  ['state must be a match', engine.msUntilMatchChange],
  ['games must be', engine.matchWinner],
  ['series must be', (wrong) => engine.addRound(wrong, 0)],
  ['series must be', (wrong) => engine.roundsWon(wrong, 0)],
  ['result must be', (wrong) => engine.addRound(series, wrong)],
  ['side must be', (wrong) => engine.roundsWon(series, wrong)],
  ['action must be', (wrong) => engine.createHumanLimits()(game, wrong)],
  ['replay.inputs[0] must be', (wrong) => engine.createPlayback({ ...replay, inputs: [wrong] })],
  ['piecesPerSecond must be', (wrong) => bot.driveBot(null, game, wrong)],
  ['send must be', serveBot],
  ['locks must be', (wrong) => drill.judge(game, wrong)],
])('case %#: %s', (message, take) => {
  for (const wrong of [undefined, null, -1, 'T', {}, [{}], game]) {
    expect(() => take(wrong)).toThrow(refusal(message))
  }
})

test.each([
  ['sides', (wrong) => engine.matchWinner(match.games, wrong)],
  ['turn must be', (wrong) => bot.driveBot(wrong, game, 2)],
  ['must', (wrong) => bot.driveBot(turn, game, 2, wrong)],
  ['after must be', (wrong) => review.reviewPieces(replay, wrong).next()],
  ['page.comment must be', (wrong) => positionOf({ board: [], comment: wrong })],
  ['options.quiz must be', (wrong) => toFumen(game, { quiz: wrong })],
])('optional case %#: %s', (message, take) => {
  for (const wrong of [-1, {}, [{}], game]) expect(() => take(wrong)).toThrow(refusal(message))
})

test('a duel names the bot that gives no actions', async () => {
  await expect(playDuel([bot.chooseMove, () => {}])).rejects.toThrow(refusal('bots[1]'))
})
