import { toFumen } from '@tetris/engine/fumen'
import { useMemo, type MouseEvent, type ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { useStateFor } from '../../context/use-state-for.js'
import { attempt } from '../../forms/attempt.js'
import { Button } from '../../forms/Button.js'
import { english } from '../../labels/topics/analysis.js'
import { GameButtons } from '../workspace/Workspace.js'
import { drawPicture } from './draw-picture.js'
import { printPosition, quizOf } from './position.js'
import type { Step } from './session.js'

/** What came of the last copy. A page on plain HTTP, for one, has no clipboard. */
interface Outcome {
  readonly told: 'copyDone' | 'copyByHand' | 'copySaved'
  readonly text?: string
}

function download(picture: Blob): void {
  const href = URL.createObjectURL(picture)
  Object.assign(document.createElement('a'), { href, download: 'position.png' }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function CopyButtons({ step }: { readonly step: Step }): ReactElement {
  const { position, game } = step
  const labels = useLabels(english)
  // A fumen cannot hold every position, such as one of another width.
  const fumen = useMemo(
    () => attempt(() => toFumen({ board: position.board, comment: quizOf(position) })),
    [position],
  )
  const [outcome, setOutcome] = useStateFor<Outcome>(position)

  async function copyText(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setOutcome({ told: 'copyDone' })
    } catch {
      setOutcome({ told: 'copyByHand', text })
    }
  }

  async function copyPicture({ currentTarget }: MouseEvent): Promise<void> {
    const picture = drawPicture(currentTarget.parentElement!, position, game.rules)
    try {
      // Safari allows the write only within the click, so the picture goes in as a promise.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })])
      setOutcome({ told: 'copyDone' })
    } catch {
      download(await picture)
      setOutcome({ told: 'copySaved' })
    }
  }

  const button = (label: string, copy: (event: MouseEvent) => Promise<void>): ReactElement => (
    <Button onClick={(event) => void copy(event)}>{label}</Button>
  )
  return (
    <div className="ttr-workspace-section">
      <GameButtons className="ttr-analysis-copies">
        {typeof fumen === 'string' && button(labels.copyFumen, () => copyText(fumen))}
        {button(labels.copyText, () => copyText(printPosition(position, game.rules.columns)))}
        {button(labels.copyPicture, copyPicture)}
      </GameButtons>
      <div className="ttr-coach-note" role="status">
        {outcome && labels[outcome.told]}
      </div>
      {outcome?.text && (
        <textarea
          className="ttr-workspace-input"
          aria-label={labels.copyByHand}
          rows={3}
          readOnly
          value={outcome.text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  )
}
