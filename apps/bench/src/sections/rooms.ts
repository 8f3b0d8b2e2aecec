import { setTimeout as delay } from 'node:timers/promises'
import { atLeast, atMost, format, type Row, type Section } from '../report.js'
import { createCrowd, type Crowd } from '../rooms/crowd.js'
import { PIECES_PER_SECOND } from '../rooms/player.js'
import { startServer, type ServerProcess } from '../rooms/server.js'

const ROOMS = Number(process.env.ROOMS ?? 200)
const SAMPLE_MS = 20_000
/** Longer than the countdown. */
const SETTLE_MS = 5000
/** Players who top out early, or fall behind, would make a lighter load than the one stated. */
const LEAST_PACE = 0.95 * PIECES_PER_SECOND
const IN_TIME_MS = 100
const IN_TIME_PERCENT = 95
/** The search for the ceiling goes up by half of `ROOMS` at a time, to three times as many. */
const MORE_ROOMS = [1.5, 2, 2.5, 3]
/** Compiled code stays, and is no leak. */
const KEPT_PERCENT = 10

interface Load {
  readonly percentInTime: number
  readonly summary: string
  readonly rows: Row[]
}

async function measure(server: ServerProcess, crowd: Crowd, rooms: number): Promise<Load> {
  await crowd.growTo(rooms)
  await delay(SETTLE_MS)
  const [before, ownBefore, began] = [await server.figures(), process.cpuUsage(), performance.now()]
  const { delaysMs, pieces } = await crowd.sample(SAMPLE_MS)
  const [after, own, ms] = [
    await server.figures(),
    process.cpuUsage(ownBefore),
    performance.now() - began,
  ]

  const playerSeconds = 2 * rooms * (ms / 1000)
  const eachSecond = (total: number): string => format(total / playerSeconds)
  const percentile = (share: number): string =>
    format(delaysMs[Math.floor(share * delaysMs.length)]!)
  const percentInTime =
    (100 * delaysMs.filter((each) => each <= IN_TIME_MS).length) / delaysMs.length
  const serverShare = (after.cpuMs - before.cpuMs) / ms
  const playersShare = (own.user + own.system) / 1000 / ms
  const cores = `server ${format(serverShare)}, players ${format(playersShare)}`
  return {
    percentInTime,
    summary: `${format(percentInTime)}% in time; cores busy: ${cores}`,
    rows: [
      {
        what: `${rooms} rooms: inputs at the rival within ${IN_TIME_MS} ms`,
        figure: `${format(percentInTime)}% of ${format(delaysMs.length)}`,
        target: atLeast(percentInTime, IN_TIME_PERCENT, '%'),
      },
      {
        what: 'delay: median, 95%, 99%',
        figure: `${[0.5, 0.95, 0.99].map(percentile).join(', ')} ms`,
      },
      {
        what: 'pieces a player a second, with rests between rounds',
        figure: eachSecond(pieces),
        target: atLeast(pieces / playerSeconds, LEAST_PACE, ''),
      },
      { what: 'bytes a player a second, up', figure: eachSecond(after.bytesIn - before.bytesIn) },
      {
        what: 'bytes a player a second, down',
        figure: eachSecond(after.bytesOut - before.bytesOut),
      },
      { what: 'cores busy', figure: cores },
      { what: 'rooms that would fill one core at this cost', figure: format(rooms / serverShare) },
    ],
  }
}

async function emptied(server: ServerProcess, crowd: Crowd): Promise<number> {
  await crowd.leave()
  for (let tries = 0; tries < 100 && (await server.openRooms()) > 0; tries++) await delay(100)
  await delay(1000)
  return (await server.figures(true)).liveBytes
}

async function measureAll(server: ServerProcess): Promise<Row[]> {
  const warmUp = createCrowd(server.url)
  await warmUp.growTo(Math.ceil(ROOMS / 4))
  await delay(2 * SETTLE_MS)
  const idle = await emptied(server, warmUp)

  const crowd = createCrowd(server.url)
  let load = await measure(server, crowd, ROOMS)
  const rows = [...load.rows]
  const full = (await server.figures(true)).liveBytes
  for (const times of MORE_ROOMS) {
    if (load.percentInTime < IN_TIME_PERCENT) break
    const rooms = Math.round(ROOMS * times)
    load = await measure(server, crowd, rooms)
    rows.push({ what: `${rooms} rooms`, figure: load.summary })
  }

  const closed = await emptied(server, crowd)
  const growth = 100 * (closed / idle - 1)
  const megabytes = [idle, full, closed].map((bytes) => format(bytes / 1e6)).join(', ')
  return [
    ...rows,
    { what: `live memory: idle, with ${ROOMS} rooms, all closed`, figure: `${megabytes} MB` },
    {
      what: 'memory kept, over idle',
      figure: `${format(growth)}%`,
      target: atMost(growth, KEPT_PERCENT, '%'),
    },
  ]
}

export const rooms: Section = {
  title: 'Rooms',
  method:
    `One server process on loopback, and one process for all the players, two to a room, who tap ` +
    `keys for ${PIECES_PER_SECOND} pieces a second under league rules. A delay is wall time from a ` +
    `key to its arrival at the rival, over ${SAMPLE_MS / 1000} s. Rooms are then added until too ` +
    'few inputs are in time. Set ROOMS for another size.',
  async run() {
    const server = await startServer()
    try {
      return await measureAll(server)
    } finally {
      server.stop()
    }
  },
}
