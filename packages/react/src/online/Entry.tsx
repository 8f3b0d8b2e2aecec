import { ROOM_LIMITS } from '@tetris/engine/online'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { fill } from '../labels/labels.js'
import { PieceView } from '../view/PieceView.js'
import { Button } from './Button.js'
import type { Entrance, Problem } from './connection.js'
import { Heading } from './Heading.js'
import { recallName, rememberName } from './memory.js'
import { printRoomCode, readRoomCode } from './room-code.js'
import { PROBLEM_WORDS, useWords, type Word } from './words.js'

function Emblem(): ReactElement {
  return (
    <div className="ttr-room-emblem" aria-hidden="true">
      <PieceView piece="S" />
      <PieceView piece="T" />
      <PieceView piece="Z" />
    </div>
  )
}

/** Stands in for the entry while there is nothing to do. */
export function Notice({ word }: { readonly word: Word }): ReactElement {
  const words = useWords()
  return (
    <div className="ttr-room-entry">
      <Emblem />
      <Heading takesFocus={false}>{words.onlineTitle}</Heading>
      <div className="ttr-room-hint" role="status">
        {words[word]}
      </div>
    </div>
  )
}

interface EntryProps {
  /** The room that the page points at, as it was given. */
  readonly invitation: string | undefined
  readonly isConnecting: boolean
  readonly problem: Problem | null
  readonly onEnter: (entrance: Entrance) => void
}

/** It is no `<form>`, so that it can stand inside a page's own. */
function submitOnEnter(event: KeyboardEvent, submit: () => void): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
  event.preventDefault()
  submit()
}

/** Asks for a name, and makes a room or joins one. */
export function Entry({ invitation, isConnecting, problem, onEnter }: EntryProps): ReactElement {
  const words = useWords()
  const nameField = useRef<HTMLInputElement>(null)
  const [typedCode, setTypedCode] = useState('')
  const [mistake, setMistake] = useState<Word | null>(null)
  useEffect(() => {
    nameField.current!.value ||= recallName()
  }, [])

  const invitedTo = invitation && problem !== 'unknown' ? readRoomCode(invitation) : null
  const isBadLink = Boolean(invitation) && readRoomCode(invitation!) === null
  const complaint = mistake ?? (problem ? PROBLEM_WORDS[problem] : isBadLink && 'onlineBadCode')

  function enter(code?: string | null): void {
    if (isConnecting) return
    const name = nameField.current!.value.trim()
    setMistake(!name ? 'onlineNeedsName' : code === null ? 'onlineBadCode' : null)
    if (!name) return nameField.current!.focus()
    if (code === null) return
    rememberName(name)
    onEnter({ name, code })
  }

  const create = (): void => enter()
  const join = (): void => enter(invitedTo ?? readRoomCode(typedCode))

  return (
    <div className="ttr-room-entry" aria-busy={isConnecting}>
      <Emblem />
      <Heading takesFocus={problem !== null}>{words.onlineTitle}</Heading>
      <div className="ttr-room-hint">
        {invitedTo
          ? fill(words.onlineInvited, { code: printRoomCode(invitedTo) })
          : words.onlineIntro}
      </div>
      <label className="ttr-room-label">
        {words.onlineName}
        <input
          ref={nameField}
          className="ttr-room-input"
          maxLength={ROOM_LIMITS.nameLength}
          enterKeyHint="go"
          onKeyDown={(event) => submitOnEnter(event, invitedTo || typedCode ? join : create)}
        />
      </label>
      <Button isPrimary onClick={invitedTo ? join : create}>
        {invitedTo ? words.onlineJoin : words.onlineCreate}
      </Button>
      {invitedTo ? (
        <Button onClick={create}>{words.onlineCreate}</Button>
      ) : (
        <div className="ttr-room-pair" data-divided="">
          <label className="ttr-room-label">
            {words.onlineCode}
            <input
              className="ttr-room-input"
              value={typedCode}
              autoCapitalize="characters"
              autoComplete="off"
              spellCheck={false}
              enterKeyHint="go"
              onChange={({ target }) => setTypedCode(target.value)}
              onKeyDown={(event) => submitOnEnter(event, join)}
            />
          </label>
          <Button onClick={join}>{words.onlineJoin}</Button>
        </div>
      )}
      <div className="ttr-room-hint" role="status">
        {isConnecting && words.onlineConnecting}
      </div>
      {complaint && !isConnecting && (
        <div className="ttr-room-notice" role="alert">
          {words[complaint]}
        </div>
      )}
    </div>
  )
}
