import { asData } from '../formats/text.js'
import { readyGame } from '../game/create.js'
import type { GameState } from '../game/state.js'
import type { MatchReplay } from '../replay/match-text.js'
import type { Replay } from '../replay/recorder.js'
import { readFile } from './file.js'
import { createTemplateMaker } from './game-options.js'
import { playRecording } from './real-game.js'
import type { Figures, RecordedGame } from './recorded-game.js'
import { transcribe } from './transcribe.js'

/** The games of a TETR.IO file. */
export interface ImportedGames {
  /** The players, as plain text. */
  readonly names: readonly string[]
  /** A replay for each seat of each round, in the order of `names`. A solo game is one of one. */
  readonly rounds: MatchReplay
  /** The games that do not end on the file's own figures. Their replays are marked `diverged`. */
  readonly diverged: readonly (readonly [round: number, seat: number])[]
}

function endsOn(end: GameState, { pieces, lines, attack, board }: Figures): boolean {
  return (
    end.pieces === pieces &&
    end.lines === lines &&
    end.exchange.made === attack &&
    (!board || end.board.join() === board.join())
  )
}

function importGame(recorded: RecordedGame, template: GameState): Replay {
  const play = playRecording(recorded, template)
  const setup = { ...template.setup, queue: play.queue }
  const start = readyGame({ ...template, setup }, recorded.settings.seed)
  const { replay, end } = transcribe(start, play, recorded.figures.won)
  return endsOn(end, recorded.figures) ? replay : { ...replay, diverged: true }
}

/**
 * Reads the text of a `.ttr` or `.ttrm` file, of TETR.IO's engine versions 15 to 19.
 *
 * @throws `TetrisError` with code `invalid-data` for a cut or foreign file, or for a setting that
 * cannot be played, which it names; `newer-version`; or `too-large`.
 */
export function fromTetrio(text: string): ImportedGames {
  const file = readFile(text)
  const makeTemplate = createTemplateMaker()
  const templateOf = (game: RecordedGame): GameState =>
    asData('the TETR.IO settings', () => makeTemplate(game))
  const rounds = file.rounds.map((games) => games.map((game) => importGame(game, templateOf(game))))
  const diverged = rounds.flatMap((replays, round) =>
    replays.flatMap((replay, seat) => (replay.diverged ? [[round, seat] as const] : [])),
  )
  return { names: file.names, rounds, diverged }
}
