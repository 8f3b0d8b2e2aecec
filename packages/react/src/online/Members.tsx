import type { BotLevel } from '@tetris/engine/bot'
import { ROOM_LIMITS, type Command, type Member, type RoomView } from '@tetris/engine/online'
import { useState, type ReactElement } from 'react'
import { LEVEL_LABELS } from '../arena/level-labels.js'
import { fill } from '../labels/labels.js'
import { PieceView } from '../view/PieceView.js'
import { Button } from './Button.js'
import { nameOf, useWords, type Word } from './words.js'

interface MembersProps {
  readonly room: RoomView
  readonly you: number
  readonly command: (command: Command) => void
}

/** Each member keeps a piece as a badge. */
const BADGES = ['T', 'S', 'L', 'O', 'Z', 'J'] as const

function stateOf({ connected, seated, ready }: Member): Word {
  if (!connected) return 'onlineReconnecting'
  if (!seated) return 'onlineWatching'
  return ready ? 'onlineReady' : 'onlineNotReady'
}

function AddBot({ command }: Pick<MembersProps, 'command'>): ReactElement {
  const words = useWords()
  const [level, setLevel] = useState<BotLevel>('medium')
  return (
    <div className="ttr-room-pair">
      <select
        className="ttr-room-input"
        aria-label={words.onlineBotLevel}
        value={level}
        onChange={({ target }) => setLevel(target.value as BotLevel)}
      >
        {Object.entries(LEVEL_LABELS).map(([value, word]) => (
          <option key={value} value={value}>
            {words[word]}
          </option>
        ))}
      </select>
      <Button onClick={() => command({ type: 'addBot', level })}>{words.onlineAddBot}</Button>
    </div>
  )
}

/** Who is in the room, and what the host can do about it. */
export function Members({ room, you, command }: MembersProps): ReactElement {
  const words = useWords()
  const isHost = room.host === you

  function tagsOf({ id, botLevel }: Member): string {
    const tags = [
      id === you && words.you,
      id === room.host && words.onlineHost,
      botLevel && words[LEVEL_LABELS[botLevel]],
    ]
    return tags.filter(Boolean).join(' · ')
  }

  return (
    <div className="ttr-room-column">
      <div className="ttr-room-members" role="list" aria-label={words.onlinePlayers}>
        {room.members.map((member) => {
          const name = nameOf(member, words)
          return (
            <div key={member.id} className="ttr-room-member" role="listitem">
              <div className="ttr-room-badge" aria-hidden="true">
                <PieceView piece={BADGES[(member.id - 1) % BADGES.length]!} />
              </div>
              <div className="ttr-room-who">
                <bdi className="ttr-room-name">{name}</bdi>
                <div className="ttr-room-tags">{tagsOf(member)}</div>
              </div>
              {room.champion && (
                <div className="ttr-room-wins" title={words.wins}>
                  {member.wins}
                </div>
              )}
              <div className="ttr-room-state" data-ready={member.ready ? '' : undefined}>
                {words[stateOf(member)]}
              </div>
              {isHost && (
                <button
                  type="button"
                  className="ttr-room-remove"
                  aria-label={fill(words.onlineRemove, { name })}
                  disabled={member.id === you}
                  onClick={() => command({ type: 'remove', id: member.id })}
                >
                  ×
                </button>
              )}
            </div>
          )
        })}
      </div>
      {isHost && room.members.length < ROOM_LIMITS.players && <AddBot command={command} />}
    </div>
  )
}
