import { useState, type ReactElement } from 'react'
import type { Command, RoomView } from '#protocol'
import type { GameReviewProps } from '../analysis/review/GameReview.js'
import { fill } from '../labels/labels.js'
import { ReplayViewer } from '../replay/ReplayViewer.js'
import { TeamsContext } from '../replay/teams.js'
import type { PresentationProps } from '../root/presentation.js'
import { Button } from './Button.js'
import type { Request } from './connection.js'
import { Heading } from './Heading.js'
import { Lobby } from './Lobby.js'
import { Seeking } from './Seeking.js'
import type { SessionState } from './session.js'
import { nameOf, teamName, useWords } from './words.js'

interface BetweenMatchesProps extends SessionState {
  readonly room: RoomView
  readonly link: string
  readonly look: PresentationProps
  readonly renderReview: ((match: GameReviewProps) => ReactElement) | undefined
  readonly command: (command: Command) => void
  readonly onEnter: (request: Request) => void
  readonly onLeave: () => void
}

/** A room with no match under way: the wait for a stranger, the lobby, a replay or a review. */
export function BetweenMatches(props: BetweenMatchesProps): ReactElement {
  const { room, round, result, you, look, renderReview, onEnter } = props
  const words = useWords()
  const [watched, watch] = useState<number | 'review' | null>(null)
  const { match } = room
  if (room.kind === 'quick' && !match) return <Seeking {...props} />

  // Of a very long match, the server keeps only the last rounds.
  const kept = (result && match?.ending?.records) ?? 0
  const first = (round?.number ?? 0) - kept + 1
  if (watched !== null && result && match) {
    const names = match.players.map((player) => nameOf(player, words))
    const isReview = watched === 'review'
    const teams = match.teams && {
      ofSeats: match.players.map(({ side }) => side),
      nameOf: (team: number) => teamName(team, words),
    }
    return (
      <div className={isReview ? 'ttr-room-review' : 'ttr-room-replay'}>
        <div className="ttr-room-head">
          <Heading takesFocus>
            {isReview ? words.review : fill(words.round, { number: watched })}
          </Heading>
          <Button onClick={() => watch(null)}>{words.onlineBack}</Button>
        </div>
        {isReview ? (
          renderReview?.({
            replay: result.replays,
            names,
            defaultSeat: result.players.findIndex(({ isYou }) => isYou),
          })
        ) : (
          <TeamsContext.Provider value={teams || undefined}>
            <ReplayViewer
              {...look}
              replay={result.replays[watched - first]!}
              names={names}
              onPlayFrom={null}
              autoPlay
            />
          </TeamsContext.Provider>
        )}
      </div>
    )
  }

  const { name } = room.members.find(({ id }) => id === you)!
  return (
    <Lobby
      {...props}
      rounds={Array.from({ length: kept }, (_, index) => first + index)}
      onWatch={watch}
      onReview={renderReview && kept > 0 ? () => watch('review') : undefined}
      onPairAgain={() => onEnter({ intent: 'pair', name })}
    />
  )
}
