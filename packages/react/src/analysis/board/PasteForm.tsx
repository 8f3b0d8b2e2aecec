import type { ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Button } from '../../forms/Button.js'
import { Refusal } from '../../forms/Refusal.js'
import { english } from '../../labels/topics/analysis.js'
import { GameButtons } from '../workspace/Workspace.js'
import type { Pasting } from './use-paste.js'

/** It is no `<form>`, since the board may stand inside one. */
export function PasteForm({ text, cause, type, load }: Pasting): ReactElement {
  const labels = useLabels(english)
  return (
    <GameButtons className="ttr-analysis-paste">
      <label className="ttr-workspace-field">
        <span className="ttr-label">{labels.pasteBoard}</span>
        <textarea
          className="ttr-workspace-input"
          rows={text.includes('\n') ? 5 : 1}
          value={text}
          placeholder={labels.pasteHelp}
          aria-invalid={cause !== undefined}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <Button aria-disabled={!text.trim()} onClick={() => text.trim() && load(text)}>
        {labels.pasteLoad}
      </Button>
      {cause && <Refusal what={labels.pasteUnreadable} cause={cause} />}
    </GameButtons>
  )
}
