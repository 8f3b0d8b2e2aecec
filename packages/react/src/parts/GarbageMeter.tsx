import { dueGarbage, incomingGarbage } from '@tetris/engine'
import type { ReactElement } from 'react'
import { useTetris } from '../context/game.js'
import { Box } from '../view/Box.js'

/** The rows that wait to rise: solid for those that are due, pale for those still travelling. */
export function GarbageMeter(): ReactElement | null {
  const incoming = useTetris(({ game }) => incomingGarbage(game))
  const due = useTetris(({ game }) => dueGarbage(game))
  if (incoming === 0) return null
  return (
    <Box
      // A new element plays its entrance again.
      key={`${incoming} ${due}`}
      classes="ttr-garbage"
      data-incoming={incoming}
      data-due={due}
      variables={{ '--_incoming': incoming, '--_due': due }}
    />
  )
}
