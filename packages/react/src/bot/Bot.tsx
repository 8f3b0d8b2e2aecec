import { botLevels, chooseMove, type BotLevel, type BotOptions } from '@tetris/engine/bot'
import { useEffect } from 'react'
import { useGameSource } from '../context/game.js'
import { useLatest } from '../context/use-latest.js'
import { refuseProp } from '../view/check-props.js'
import { attachBot } from './bot-player.js'
import type { Chooser } from './chooser.js'
import { createThinker } from './thinker.js'

/** The props of `<Bot>`. Without `level` or `choose` it plays `chooseMove`, and takes its options. */
export interface BotProps extends BotOptions {
  /** An opponent of the ladder, from `beginner` to `master`, who plays to attack. */
  readonly level?: BotLevel
  /** Your own bot, in place of any other. It may answer with a promise. */
  readonly choose?: Chooser
  /** Its pace: the level's, or else 2. Fast gravity can lock pieces sooner. */
  readonly piecesPerSecond?: number
}

/**
 * Plays the enclosing `<Tetris>` with visible moves, whenever it is playing. Draws nothing.
 *
 * @example
 * <Tetris pauseOnBlur={false}><DefaultLayout /><Bot level="master" /></Tetris>
 */
export function Bot({
  level,
  choose,
  piecesPerSecond,
  weights,
  evaluate,
  lookahead,
}: BotProps): null {
  const store = useGameSource('<Bot>')
  if (level !== undefined && !Object.hasOwn(botLevels, level)) {
    refuseProp('level', `one of ${Object.keys(botLevels).join(', ')}`, level)
  }
  if (choose !== undefined && typeof choose !== 'function')
    refuseProp('choose', 'a function', choose)
  const pace = piecesPerSecond ?? (level ? botLevels[level].piecesPerSecond : 2)
  if (!(pace > 0)) refuseProp('piecesPerSecond', 'more than 0', pace)
  const latest = useLatest({ pace, choose, options: { weights, evaluate, lookahead } })
  const attackOptions = level && !choose ? botLevels[level].options : undefined

  useEffect(() => {
    const thinker = attackOptions && createThinker(attackOptions)
    const builtIn: Chooser = thinker?.choose ?? ((game) => chooseMove(game, latest.current.options))
    const detach = attachBot(store, () => ({
      piecesPerSecond: latest.current.pace,
      choose: latest.current.choose ?? builtIn,
    }))
    return () => {
      detach()
      thinker?.close()
    }
  }, [store, latest, attackOptions])
  return null
}
