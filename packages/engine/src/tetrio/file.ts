// The two layouts of a TETR.IO file, before and after 2024, read into one.
import { refuse } from '../base/checks.js'
import { DAY_MS } from '../base/limits.js'
import { fieldsOf, type Fields } from '../base/records.js'
import { checkSize, invalidData } from '../formats/text.js'
import { listAt, readGame, type RecordedGame } from './recorded-game.js'

/** A match of twenty long rounds has about three million. */
const CHARACTER_LIMIT = 32 * 1024 * 1024
/** What real files of that size hold. Parsed, ten million empty objects fill 512 MB. */
const VALUE_LIMIT = 3_000_000
/** Over all the games of a file. With it, a short file cannot ask for much work. */
const FRAME_LIMIT = (DAY_MS / 1000) * 60
const ROUND_LIMIT = 500
const SEAT_LIMIT = 8

export interface RecordedFile {
  readonly names: string[]
  /** Seats are in the order of `names`. */
  readonly rounds: RecordedGame[][]
}

interface Seat {
  readonly user: unknown
  readonly game: unknown
  readonly path: string
}

function itemOf(list: unknown, index: number): unknown {
  return Array.isArray(list) ? list[index] : undefined
}

/** The players as the file lists them, and each round's games in the order that it has them. */
function seatsOf(file: Fields): { users: unknown; rounds: Seat[][] } {
  const { rounds, events } = fieldsOf(file.replay)
  if (rounds) {
    return {
      users: file.users,
      rounds: listAt('replay.rounds', rounds, ROUND_LIMIT).map((round, index) =>
        listAt(`replay.rounds[${index}]`, round, SEAT_LIMIT).map((user, seat) => ({
          user,
          game: fieldsOf(user).replay,
          path: `replay.rounds[${index}][${seat}].replay`,
        })),
      ),
    }
  }
  if (Array.isArray(file.data) && fieldsOf(file.data[0]).replays) {
    return {
      users: file.endcontext,
      rounds: listAt('data', file.data, ROUND_LIMIT).map((round, index) =>
        listAt(`data[${index}].replays`, fieldsOf(round).replays, SEAT_LIMIT).map((game, seat) => ({
          user: itemOf(fieldsOf(round).board, seat),
          game,
          path: `data[${index}].replays[${seat}]`,
        })),
      ),
    }
  }
  if (!events && !fieldsOf(file.data).events) {
    invalidData('the file is not a TETR.IO replay: it is JSON, but holds no game')
  }
  const [path, user] = events ? ['replay', itemOf(file.users, 0)] : ['data', file.user]
  return { users: [], rounds: [[{ user, game: file[path], path }]] }
}

function playerOf(entry: unknown): { id: unknown; name: string } {
  const user = fieldsOf(fieldsOf(entry).user ?? entry)
  const name = typeof user.username === 'string' ? user.username : ''
  return { id: user.id ?? user['_id'] ?? name, name }
}

/** Or a few more: each value but the outermost follows one of these marks. */
function countValues(json: string): number {
  let count = 0
  for (const mark of ',[{') {
    for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) count++
  }
  return count
}

function parse(text: string): Fields {
  if (typeof text !== 'string')
    refuse('invalid-data', 'a TETR.IO replay', 'the text of its file', text)
  checkSize('the TETR.IO replay', text.length, CHARACTER_LIMIT, 'characters')
  // This also drops the byte order mark that some editors add.
  const json = text.trim()
  if (!json.startsWith('{')) invalidData('the file is not a TETR.IO replay, which is JSON')
  checkSize('the TETR.IO replay', countValues(json), VALUE_LIMIT, 'values')
  try {
    return fieldsOf(JSON.parse(json))
  } catch {
    return invalidData('the TETR.IO replay is not whole JSON; it may have been cut short')
  }
}

export function readFile(text: string): RecordedFile {
  const file = parse(text)
  const { users, rounds } = seatsOf(file)
  const listed = Array.isArray(users) ? users.map((user) => playerOf(user).id) : []
  const players = rounds[0]!
    .map(({ user }) => playerOf(user))
    .sort((a, b) => listed.indexOf(a.id) - listed.indexOf(b.id))
  const date = typeof file.ts === 'string' ? file.ts : '9999'
  const games = rounds.map((seats, index) => {
    const waiting = [...seats]
    const ordered = players.flatMap(({ id }) => {
      const seat = waiting.findIndex(({ user }) => playerOf(user).id === id)
      return seat < 0 ? [] : waiting.splice(seat, 1)
    })
    if (waiting.length > 0 || ordered.length < players.length) {
      invalidData(`round ${index + 1} of the TETR.IO replay has other players than the first`)
    }
    return ordered.map(({ path, game }) => readGame(path, game, date))
  })
  const frames = games.flat().reduce((sum, { lastFrame }) => sum + lastFrame, 0)
  checkSize('the TETR.IO replay', frames, FRAME_LIMIT, 'frames')
  return { names: players.map(({ name }) => name), rounds: games }
}
