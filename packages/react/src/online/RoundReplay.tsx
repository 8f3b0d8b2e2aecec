import type { ReactElement } from 'react'
import { fill } from '../labels/labels.js'
import { ReplayViewer } from '../replay/ReplayViewer.js'
import type { PresentationProps } from '../root/presentation.js'
import { Button } from './Button.js'
import { Heading } from './Heading.js'
import type { FinishedRound } from './visit.js'
import { nameOf, useWords } from './words.js'

interface RoundReplayProps {
  readonly round: FinishedRound
  readonly look: PresentationProps
  readonly onClose: () => void
}

export function RoundReplay({ round, look, onClose }: RoundReplayProps): ReactElement {
  const words = useWords()
  const { number, players } = round.start
  return (
    <div className="ttr-room-replay">
      <div className="ttr-room-head">
        <Heading takesFocus>{fill(words.round, { number })}</Heading>
        <Button onClick={onClose}>{words.onlineBack}</Button>
      </div>
      <ReplayViewer
        {...look}
        replay={round.replays}
        names={players.map((player) => nameOf(player, words))}
        onPlayFrom={null}
        autoPlay
      />
    </div>
  )
}
