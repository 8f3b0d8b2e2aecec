import type { ReactElement } from 'react'
import { Icon } from './Icon.js'

interface FileButtonProps {
  readonly label: string
  readonly onFile: (file: File) => Promise<void>
}

export function FileButton({ label, onFile }: FileButtonProps): ReactElement {
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0]
    if (file) await onFile(file)
    // Otherwise choosing the same file again would be no change.
    input.value = ''
  }
  return (
    <label className="button">
      <Icon name="open" />
      {label}
      <input type="file" onChange={(event) => void open(event.target)} />
    </label>
  )
}
