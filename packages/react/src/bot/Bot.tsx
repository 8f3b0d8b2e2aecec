import type { BotOptions } from '@tetris/engine/bot'
import { useEffect } from 'react'
import { refuseProp } from '../view/check-props.js'
import { useLatest } from '../context/use-latest.js'
import { useGameSource } from '../context/game.js'
import { attachBot } from './bot-player.js'

/** The props of `<Bot>`: its pace, and the options of `chooseMove`. */
export interface BotProps extends BotOptions {
  /** Its pace, 2 by default. Fast gravity can lock pieces sooner. */
  readonly piecesPerSecond?: number
}

/**
 * Plays the enclosing `<Tetris>` with visible moves, whenever it is playing. Draws nothing.
 *
 * @example
 * <Tetris pauseOnBlur={false}><DefaultLayout /><Bot piecesPerSecond={3} /></Tetris>
 */
export function Bot({ piecesPerSecond = 2, weights, evaluate, lookahead }: BotProps): null {
  const store = useGameSource('<Bot>')
  if (!(piecesPerSecond > 0)) refuseProp('piecesPerSecond', 'more than 0', piecesPerSecond)
  const latest = useLatest({ piecesPerSecond, weights, evaluate, lookahead })
  useEffect(() => attachBot(store, () => latest.current), [store, latest])
  return null
}
