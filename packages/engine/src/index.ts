export { hasInput } from './actions.js'
export type { Action, Input, Move, Placement } from './actions.js'
export { createGame } from './create.js'
export type { GameOptions } from './create.js'
export { TetrisError } from './error.js'
export type { TetrisErrorCode } from './error.js'
export type { ClearEvent, GameEvent } from './events.js'
export { parseBoard, printBoard } from './formats/board-text.js'
export { parseGame, serializeGame } from './formats/save.js'
export type { Ending, Goal } from './goal.js'
export type { Handling } from './handling.js'
export { createMatch, msUntilMatchChange, reduceMatch } from './match.js'
export type { MatchAction, MatchState, Player } from './match.js'
export type { Cell, DealtPiece, Piece, Spin } from './piece.js'
export { reduce } from './reduce.js'
export { parseReplay, serializeReplay } from './replay/format.js'
export { createPlayback } from './replay/playback.js'
export type { Playback } from './replay/playback.js'
export { createRecorder } from './replay/recorder.js'
export type { Recorder, Replay, TimedAction } from './replay/recorder.js'
export { verifyReplay } from './replay/verify.js'
export type { ExpectedGame, Verdict, VerifiedResult } from './replay/verify.js'
export { bareRules } from './rules/bare.js'
export { defineRules } from './rules/define.js'
export type { RuleChanges } from './rules/define.js'
export { guidelineRules } from './rules/guideline.js'
export { liteRules } from './rules/lite.js'
export { nesRules } from './rules/nes.js'
export type { Rules } from './rules/rules.js'
export { squaresRules } from './rules/squares.js'
export { trianglesRules } from './rules/triangles.js'
export { movesTo } from './search/moves-to.js'
export { placements } from './search/placements.js'
export {
  activeCells,
  activePiece,
  boardRows,
  canHold,
  gameStats,
  ghostCells,
  goalRemaining,
  heldPiece,
  incomingGarbage,
  msUntilChange,
  nextPieces,
  previewPieces,
  stackColors,
  stackRows,
} from './selectors.js'
export type { GameStats } from './selectors.js'
export type { GameState, GameStatus } from './state.js'
