import { parseReplay } from '@tetris/engine'
import { useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { Notice } from '../controls/Notice.js'
import { useText } from '../text/text.js'
import { replayHref } from './replay-link.js'

export function OpenReplay(): ReactElement {
  const { replay } = useText()
  const [error, setError] = useState<unknown>()

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0]
    if (!file) return
    try {
      location.hash = replayHref(parseReplay(await file.text()))
      setError(undefined)
    } catch (refusal) {
      setError(refusal)
    }
    // Otherwise choosing the same file again would be no change.
    input.value = ''
  }

  return (
    <>
      <label className="button">
        <Icon name="open" />
        {replay.open}
        <input type="file" onChange={(event) => void open(event.target)} />
      </label>
      {error !== undefined && <Notice cause={error}>{replay.broken}</Notice>}
    </>
  )
}
