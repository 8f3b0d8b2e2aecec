// What a room and its clients say to each other, as JSON. Times named `now` or `…At` are on the
// server's clock; those named `ms` are whole milliseconds since the round began.
//
// 1. A client posts a `Greeting` to `/matchmake/…`, and opens the socket that the answer names. It
//    comes back after a drop in the same way, with the same ticket.
// 2. It plays its own field at once, and reports its steps in `Play` messages.
// 3. The server plays them through the same reducer, passes them on in `Update`s, and alone decides
//    attacks and outcomes. Whoever arrives during a round gets a snapshot of each field.
// 4. When the server refuses a step it begins a new epoch, which voids all the steps that followed.
import { fingerprint, guidelineRules } from '@tetris/engine'
import type { BotLevel } from '@tetris/engine/bot'
import type { RoomSettings, RoomView } from './room-view.js'
import type { Play, RoundStart, RoundUpdate } from './round-messages.js'

/** Raise it with any change to the messages, or to how the engine plays the same steps. */
const REVISION = 3

/** Equal on two sides only if they will play the same game. */
export function protocolVersion(): string {
  return `${REVISION}-${fingerprint(guidelineRules)}`
}

/** Why a server turns somebody away, or a room lets them go. */
export type Refusal =
  | 'unknown'
  | 'full'
  | 'version'
  | 'busy'
  | 'origin'
  | 'name'
  | 'denied'
  | 'uninvited'
  | 'expired'
  | 'replaced'
  | 'removed'
  | 'idle'
  | 'closing'
  | 'misuse'

export interface Greeting {
  readonly version: string
  readonly name?: string
  readonly token?: string
  /** `resume` takes only a place that is theirs already, and `pair` only one beside a stranger. */
  readonly intent: 'play' | 'watch' | 'resume' | 'pair'
  /** A secret that the tab made up for this stay. It claims the place even from a live socket. */
  readonly ticket: string
  /** A secret that the browser's tabs share. It claims a place only while nobody is in it. */
  readonly browser: string
  /** Grows with each try, so that a try that was held up cannot oust a later one. */
  readonly attempt: number
}

/** The server's one message. It holds what has changed, or everything if it has `you`. */
export interface Update extends RoundUpdate {
  readonly now: number
  readonly you?: number
  readonly room?: RoomView
  /** It comes with snapshots. */
  readonly round?: RoundStart
  /** One `RoundRecord` of the latest match, as JSON, in answer to `records`. */
  readonly record?: string
  /** The last word before the server hangs up. */
  readonly farewell?: Refusal
}

/** What changes the next match. */
export type LobbyCommand =
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'watch'; readonly watching: boolean }
  | { readonly type: 'settings'; readonly settings: Partial<RoomSettings> }
  | { readonly type: 'addBot'; readonly level: BotLevel }
  | { readonly type: 'team'; readonly id: number; readonly team: 0 | 1 }
  | { readonly type: 'handicap'; readonly id: number; readonly rows: number }

export type Command =
  | LobbyCommand
  | { readonly type: 'remove'; readonly id: number }
  | { readonly type: 'records' }
  | { readonly type: 'leave' }

export type ClientMessage = Play | Command
