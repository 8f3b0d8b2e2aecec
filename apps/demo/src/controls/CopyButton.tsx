import { useEffect, useState, type ReactElement } from 'react'
import { useText } from '../text/text.js'
import { Icon } from './Icon.js'

const CONFIRMATION_MS = 2000

interface CopyButtonProps {
  readonly label: string
  readonly content: () => string
  readonly isPrimary?: boolean
}

/** Where the clipboard is refused, as it is over plain HTTP, it shows the text to copy by hand. */
export function CopyButton({ label, content, isPrimary }: CopyButtonProps): ReactElement {
  const text = useText()
  const [isCopied, setIsCopied] = useState(false)
  const [refused, setRefused] = useState<string>()

  useEffect(() => {
    if (!isCopied) return undefined
    const timer = setTimeout(() => setIsCopied(false), CONFIRMATION_MS)
    return () => clearTimeout(timer)
  }, [isCopied])

  async function copy(copied: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(copied)
      setIsCopied(true)
      setRefused(undefined)
    } catch {
      setRefused(copied)
    }
  }

  return (
    <>
      <button
        type="button"
        className={isPrimary ? 'button primary' : 'button'}
        onClick={() => void copy(content())}
      >
        <Icon name={isCopied ? 'done' : 'copy'} />
        <span aria-live="polite">{isCopied ? text.copied : label}</span>
      </button>
      {refused && (
        <label className="field">
          <span role="alert">{text.copyByHand}</span>
          <textarea readOnly value={refused} onFocus={(event) => event.target.select()} />
        </label>
      )}
    </>
  )
}
