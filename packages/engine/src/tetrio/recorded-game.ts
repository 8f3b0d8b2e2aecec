// One player's game in a TETR.IO file: its settings, its events and how it ended.
import * as v from 'valibot'
import { fieldsOf, type Fields } from '../base/records.js'
import { trimmed } from '../field/board.js'
import { invalidData } from '../formats/text.js'
import { list, read, whole, type Schema } from '../schema/parts.js'
import { readEvents, type RecordedEvent } from './events.js'
import { readSettings, type Settings } from './settings.js'

/** More than the longest file has room for. */
const EVENT_LIMIT = 3_000_000

/** How the file says that a game ended. */
export interface Figures {
  readonly pieces: number
  readonly lines: number
  readonly attack: number
  /** Floor first, as far as the top of the stack, in our letters. */
  readonly board: readonly string[] | undefined
  readonly won: boolean
}

export interface RecordedGame {
  readonly settings: Settings
  /** When it was played, as an ISO date; some rules changed without a new version. */
  readonly date: string
  readonly events: readonly RecordedEvent[]
  readonly lastFrame: number
  readonly figures: Figures
}

export function listAt(path: string, value: unknown, most: number): unknown[] {
  return read('invalid-data', path, list(v.unknown(), 1, most), value)
}

function statsSchema(): Schema<{
  piecesplaced: number
  lines: number
  garbage: { attack: number }
}> {
  const count = whole(0, 1e9)
  return v.object({ piecesplaced: count, lines: count, garbage: v.object({ attack: count }) })
}

function boardOf(path: string, board: unknown): string[] {
  const cells = list(list(v.nullable(v.string()), 1, 100), 1, 200)
  const rows = read('invalid-data', path, cells, board).map((row) =>
    row.map((cell) => (!cell ? '.' : cell.length === 1 ? cell.toUpperCase() : 'X')).join(''),
  )
  return trimmed(rows.reverse())
}

function figuresOf(path: string, results: Fields, end: Fields): Figures {
  const last = fieldsOf(end.export ?? end)
  const stats = read('invalid-data', `${path}'s stats`, statsSchema(), results.stats ?? last.stats)
  const { board } = fieldsOf(last.game)
  const reason = results.gameoverreason ?? end.reason ?? last.gameoverreason
  return {
    pieces: stats.piecesplaced,
    lines: stats.lines,
    attack: stats.garbage.attack,
    board: board ? boardOf(`${path}'s board`, board) : undefined,
    won: reason === 'winner' || reason === 'clear',
  }
}

/** @param path Where the game stands in its file. */
export function readGame(path: string, game: unknown, date: string): RecordedGame {
  const { events: given, options, results } = fieldsOf(game)
  const events = listAt(`${path}.events`, given, EVENT_LIMIT).map(fieldsOf)
  const end = events.findLast(({ type }) => type === 'end')
  if (!end) invalidData(`${path} has no end; it may have been cut short`)
  const first = fieldsOf(events.find(({ type }) => type === 'full')?.data)
  const all = { ...fieldsOf(first.options), ...fieldsOf(options) }
  // A change of handling during the countdown shows only in the game itself.
  const handling = fieldsOf(first.game).handling ?? all.handling
  const lastFrame = read('invalid-data', `${path}'s last frame`, whole(0, 1e15), end.frame)
  return {
    settings: readSettings({ ...all, handling }),
    date,
    events: readEvents(`${path}.events`, events),
    lastFrame,
    figures: figuresOf(path, fieldsOf(results), fieldsOf(end.data)),
  }
}
