// The three ways into a room. They stand in for Colyseus's own route, which reads a body of any
// size and also offers ways to join a room without its code.
import { ErrorCode, matchMaker } from '@colyseus/core'
import { protocolVersion, type Refusal } from '@tetris/engine/online'
import * as v from 'valibot'
import { readName } from '../referee/messages.js'

export const ROOM_TYPE = 'tetris'

export type Method = 'create' | 'joinById' | 'reconnect'

/** A seat reservation, or a refusal in the form that the Colyseus client throws. */
export type Answer = object | { readonly error: Refusal }

const VERSION = protocolVersion()
const newcomer = v.object({ version: v.string(), name: v.unknown() })
const returner = v.object({ reconnectionToken: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)) })

export const refusal = (error: Refusal): Answer => ({ error })

export const isClosing = (): boolean =>
  matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN

async function reconnect(code: string, body: unknown): Promise<Answer> {
  if (!v.is(returner, body)) return refusal('misuse')
  const room = await matchMaker.getRoomById(code)
  if (!room) return refusal('unknown')
  try {
    return await matchMaker.reconnect(code, { reconnectionToken: body.reconnectionToken })
  } catch (error) {
    if ((error as { code?: number }).code === ErrorCode.MATCHMAKE_EXPIRED) return refusal('expired')
    // The room's process did not answer. If it is dead, its rooms are unknown by a later try.
    void matchMaker.healthCheckProcessId(room.processId)
    return refusal('busy')
  }
}

async function join(code: string, name: string): Promise<Answer> {
  const room = await matchMaker.getRoomById(code)
  if (!room) return refusal('unknown')
  if (room.locked) return refusal(room.clients >= room.maxClients ? 'full' : 'closing')
  try {
    return await matchMaker.reserveSeatFor(room, { name })
  } catch {
    // Colyseus has by now struck off the rooms of a process that did not answer.
    return refusal((await matchMaker.getRoomById(code)) ? 'full' : 'unknown')
  }
}

export async function enter(method: Method, code: string, body: unknown): Promise<Answer> {
  // A round that is finishing before a shutdown still takes its players back.
  if (method === 'reconnect') return reconnect(code, body)
  if (!v.is(newcomer, body)) return refusal('misuse')
  if (body.version !== VERSION) return refusal('version')
  const name = readName(body.name)
  if (name === null) return refusal('misuse')
  if (isClosing()) return refusal('closing')
  if (method === 'joinById') return join(code, name)
  return matchMaker.create(ROOM_TYPE, { name }).catch(() => refusal('busy'))
}
