export { hasInput } from './game/actions.js'
export type { Action, Input, Move, Placement } from './game/actions.js'
export { createGame } from './game/create.js'
export { gameOptionNames, gameOptions } from './game/options.js'
export type { GameOptions } from './game/options.js'
export { fingerprint } from './rules/fingerprint.js'
export { pieceCells, pieceLetters } from './field/shape.js'
export { blitzRules } from './rules/sets/blitz.js'
export { invisibleRules } from './rules/sets/invisible.js'
export { leagueRules } from './rules/sets/league.js'
export { TetrisError } from './base/error.js'
export type { TetrisErrorCode } from './base/error.js'
export type { ClearEvent, GameEvent } from './game/events.js'
export { parseBoard, printBoard } from './formats/board-text.js'
export { parseGame, serializeGame } from './formats/save.js'
export type { Ending, Goal } from './rules/goal.js'
export type { GivenHandling as Handling, Handling as WholeHandling } from './rules/handling.js'
export { createMatch, msUntilMatchChange, reduceMatch } from './match/match.js'
export type { MatchAction, MatchState, Player } from './match/match.js'
export type { Cell, DealtPiece, Piece, Spin } from './rules/piece.js'
export { goalRemaining, goalUnit, rankedBy } from './game/goals/goals.js'
export { reduce } from './game/reduce.js'
export { parseMatch, serializeMatch } from './replay/match-text.js'
export type { MatchReplay, StoredMatch } from './replay/match-text.js'
export { serializeReplay } from './replay/format.js'
export { parseReplay } from './replay/parse.js'
export { parseOwnReplay } from './replay/parse-own.js'
export { formerRules, formerVariants } from './migrations/corrections.js'
export { createPlayback } from './replay/playback.js'
export type { Playback } from './replay/playback.js'
export { createRecorder, createReplayLog } from './replay/recorder.js'
export type { Recorder, Replay } from './replay/recorder.js'
export { verifyReplay } from './replay/verify.js'
export { createHumanLimits } from './replay/human.js'
export { defineMechanic } from './mechanics/define.js'
export type {
  Mechanic,
  MechanicAction,
  MechanicAnswer,
  MechanicMoment,
  TimedAction,
} from './mechanics/mechanic.js'
export { playAction, withMechanics } from './mechanics/with-mechanics.js'
export type { ExpectedGame } from './replay/expected.js'
export type { Verdict, VerifiedResult } from './replay/verify.js'
export { bareRules } from './rules/sets/bare.js'
export { defineRules } from './schema/define.js'
export type { RuleChanges } from './schema/define.js'
export { guidelineRules } from './rules/sets/guideline.js'
export { liteRules } from './rules/sets/lite.js'
export { nearestRules } from './replay/nearest-rules.js'
export { masterCheckpoints } from './mechanics/master-checkpoints.js'
export { masterRules } from './rules/sets/master.js'
export { nesRules } from './rules/sets/nes.js'
export { pentominoRules } from './rules/sets/pentomino.js'
export type { GivenRules as Rules } from './rules/defaults.js'
export type { Rules as WholeRules } from './rules/rules.js'
export { squaresRules } from './rules/sets/squares.js'
export { trianglesRules } from './rules/sets/triangles.js'
export { movesTo } from './search/moves-to.js'
export { placements } from './search/placements.js'
export type { NamedPlacement } from './search/resting-places.js'
export {
  activeCells,
  activePiece,
  bagPieces,
  boardRows,
  canHold,
  dueGarbage,
  gameStats,
  ghostCells,
  gradeOf,
  heldPiece,
  incomingGarbage,
  mechanicNames,
  msUntilChange,
  msUntilLock,
  nextPieces,
  previewPieces,
  stackColors,
  stackRows,
  streaks,
} from './game/selectors.js'
export { visibleChange } from './game/visible-change.js'
export type { GameStats } from './game/selectors.js'
export { isUnderWay } from './game/state.js'
export type { GameState, GameStatus } from './game/state.js'
export { matchWinner } from './match/winner.js'
export { addRound, createSeries, roundsWon } from './match/series.js'
export type { Series } from './match/series.js'
export { createMatchLog, createMatchRecorder } from './replay/match-recorder.js'
export type { MatchRecorder } from './replay/match-recorder.js'
export { parseQueue } from './formats/queue.js'
export type { ParsedQueue } from './formats/queue.js'
export { keysTo } from './search/keys-to.js'
export type { KeyPress } from './search/key-search.js'
export { createFinesseJudge } from './search/finesse.js'
export type { JudgedPiece } from './search/finesse.js'
export { judgeFinesse } from './replay/finesse.js'
