import { ROOM_LIMITS } from '@tetris/engine/online'
import type { Command, RoomSettings, RoomView, RulesName } from '@tetris/engine/online'
import { useRef, useState, type ReactElement } from 'react'
import { fill } from '../labels/labels.js'
import { Button } from './Button.js'
import { Heading } from './Heading.js'
import { Members } from './Members.js'
import { printRoomCode } from './room-code.js'
import type { FinishedRound, VisitState } from './visit.js'
import { nameOf, RULES_WORDS, useWords } from './words.js'

function Invitation({ link }: { readonly link: string }): ReactElement {
  const words = useWords()
  const field = useRef<HTMLInputElement>(null)
  const [isCopied, setCopied] = useState(false)

  /** Where the clipboard is out of bounds, as over plain HTTP, the link is left selected. */
  function copy(): void {
    field.current!.select()
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    )
  }

  return (
    <div className="ttr-room-pair">
      <label className="ttr-room-label">
        {words.onlineLink}
        <input ref={field} className="ttr-room-input" readOnly value={link} />
      </label>
      <Button aria-live="polite" onClick={copy} onBlur={() => setCopied(false)}>
        {isCopied ? words.onlineCopied : words.onlineCopy}
      </Button>
    </div>
  )
}

interface ChoicesProps {
  readonly settings: RoomSettings
  /** Only the host has it. */
  readonly onChange?: (settings: RoomSettings) => void
}

function Choices({ settings: { rules, firstTo }, onChange }: ChoicesProps): ReactElement {
  const words = useWords()
  const counts = Array.from({ length: ROOM_LIMITS.firstTo }, (_, index) => index + 1)
  return (
    <div className="ttr-room-pair" data-even="">
      <label className="ttr-room-label">
        {words.onlineRules}
        <select
          className="ttr-room-input"
          disabled={!onChange}
          value={rules}
          onChange={({ target }) => onChange?.({ rules: target.value as RulesName, firstTo })}
        >
          {Object.entries(RULES_WORDS).map(([value, word]) => (
            <option key={value} value={value}>
              {words[word]}
            </option>
          ))}
        </select>
      </label>
      <label className="ttr-room-label">
        {words.onlineFirstTo}
        <select
          className="ttr-room-input"
          disabled={!onChange}
          value={firstTo}
          onChange={({ target }) => onChange?.({ rules, firstTo: Number(target.value) })}
        >
          {counts.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
    </div>
  )
}

interface LobbyProps extends Pick<VisitState, 'line' | 'code' | 'you' | 'finished'> {
  readonly room: RoomView
  readonly link: string
  readonly command: (command: Command) => void
  readonly onWatch: (round: FinishedRound) => void
  readonly onLeave: () => void
}

/** The room between matches. */
export function Lobby(props: LobbyProps): ReactElement {
  const { line, code, you, finished, room, link, command, onWatch, onLeave } = props
  const words = useWords()
  const { ready, seated } = room.members.find(({ id }) => id === you)!
  const change = (settings: RoomSettings): void => command({ type: 'settings', ...settings })
  const hint = room.members.length > 1 ? words.onlineWaiting : words.onlineAlone

  return (
    <div className="ttr-room-lobby">
      <div className="ttr-room-head">
        <Heading takesFocus>
          <span className="ttr-room-caption">{words.onlineRoom}</span> {printRoomCode(code)}
        </Heading>
        <Button onClick={onLeave}>{words.onlineLeave}</Button>
      </div>
      {room.champion && (
        <div className="ttr-room-result">
          <div className="ttr-room-champion">
            {fill(words.winner, { name: nameOf(room.champion, words) })}
          </div>
          <div className="ttr-room-replays" role="group" aria-label={words.onlineReplays}>
            {finished.map((round) => (
              <Button key={round.start.id} data-replay="" onClick={() => onWatch(round)}>
                {fill(words.round, { number: round.start.number })}
              </Button>
            ))}
          </div>
        </div>
      )}
      <Members room={room} you={you} command={command} />
      <div className="ttr-room-column">
        <Invitation link={link} />
        <Choices settings={room} onChange={room.host === you ? change : undefined} />
      </div>
      <div className="ttr-room-foot">
        <Button
          isPrimary={!ready}
          data-large=""
          disabled={!seated || line !== 'open'}
          onClick={() => command({ type: 'ready', ready: !ready })}
        >
          {ready ? words.onlineUnready : words.onlineGetReady}
        </Button>
        <div className="ttr-room-hint" role="status">
          {line === 'open' ? hint : words.onlineReconnecting}
        </div>
      </div>
    </div>
  )
}
