// The schemas of all that a client may send.
import { createGame, TetrisError, type Handling } from '@tetris/engine'
import { botLevels, type BotLevel } from '@tetris/engine/bot'
import { KEY_ACTIONS, LONGEST_HELD_MS, ROOM_LIMITS, ROOM_RULES } from '@tetris/engine/online'
import type { ClientMessage, RulesName } from '@tetris/engine/online'
import * as v from 'valibot'

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const count = whole(0, 2 ** 31)

/** The engine is the judge of which fields and values there are. */
function isHandling(handling: unknown): boolean {
  try {
    createGame({ handling: handling as Partial<Handling> })
    return handling !== undefined
  } catch (error) {
    if (error instanceof TetrisError) return false
    throw error
  }
}

const keyCode = whole(0, KEY_ACTIONS.length - 1)
const step = v.union([
  v.strictTuple([count, keyCode]),
  v.strictTuple([v.literal(0), keyCode, whole(0, LONGEST_HELD_MS)]),
  v.strictTuple([count, v.literal('garbage'), count, count]),
  v.pipe(
    v.strictTuple([count, v.literal('handling'), v.custom<Partial<Handling>>(() => true)]),
    v.check(([, , handling]) => isHandling(handling)),
  ),
])

const message = v.variant('type', [
  v.strictObject({
    type: v.literal('play'),
    round: count,
    epoch: count,
    steps: v.pipe(v.array(v.unknown()), v.maxLength(ROOM_LIMITS.stepsInMessage), v.array(step)),
    ms: count,
  }),
  v.strictObject({ type: v.literal('ready'), ready: v.boolean() }),
  v.strictObject({
    type: v.literal('settings'),
    rules: v.picklist(Object.keys(ROOM_RULES) as RulesName[]),
    firstTo: whole(1, ROOM_LIMITS.firstTo),
  }),
  v.strictObject({
    type: v.literal('addBot'),
    level: v.picklist(Object.keys(botLevels) as BotLevel[]),
  }),
  v.strictObject({ type: v.literal('remove'), id: count }),
])

/** `null` for anything but a message of the protocol. */
export function readMessage(data: unknown): ClientMessage | null {
  const result = v.safeParse(message, data, { abortEarly: true })
  return result.success ? result.output : null
}

/** Controls, and the marks that reverse the text around a name. */
const NOT_TEXT = /[\p{Cc}\p{Bidi_Control}]/gu

const name = v.pipe(
  v.string(),
  v.maxLength(ROOM_LIMITS.nameLength),
  v.transform((typed) => typed.replace(/\s+/g, ' ').replace(NOT_TEXT, '').normalize().trim()),
  v.nonEmpty(),
)

/** A name as the room will show it, or `null` if there is none. */
export function readName(data: unknown): string | null {
  const result = v.safeParse(name, data)
  return result.success ? result.output : null
}
