import { botLevels, type BotLevel } from '@tetris/engine/bot'
import type { ReactElement } from 'react'
import { Bot } from '../bot/Bot.js'
import type { Chooser } from '../bot/chooser.js'
import { refuseProp } from '../view/check-props.js'

/** A person, or the bot at one of three strengths. `BotLevel` has the whole ladder. */
export type Opponent = 'human' | 'easy' | 'medium' | 'hard'

/** The part that plays the second seat, or `null` for a person. */
export function botFor(opponent: Opponent | BotLevel | Chooser): ReactElement | null {
  if (opponent === 'human') return null
  if (typeof opponent === 'function') return <Bot choose={opponent} />
  if (Object.hasOwn(botLevels, opponent)) return <Bot level={opponent} />
  return refuseProp(
    'opponent',
    `human, ${Object.keys(botLevels).join(', ')} or a function`,
    opponent,
  )
}
