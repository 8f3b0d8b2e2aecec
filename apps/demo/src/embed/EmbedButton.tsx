import { useState, type ReactElement } from 'react'
import { CopyButton } from '../controls/CopyButton.js'
import { Dialog } from '../controls/Dialog.js'
import { Icon } from '../controls/Icon.js'
import { useText } from '../text/text.js'
import { Code } from './Code.js'
import { embedCode, type Embedding } from './embed-code.js'

export function EmbedButton({ embedding }: { readonly embedding: Embedding }): ReactElement {
  const text = useText()
  const [isOpen, setIsOpen] = useState(false)
  const code = isOpen ? embedCode(embedding) : ''
  return (
    <>
      <button className="button" onClick={() => setIsOpen(true)}>
        <Icon name="code" />
        {text.embed.title}
      </button>
      {isOpen && (
        <Dialog title={text.embed.title} onClose={() => setIsOpen(false)}>
          <p>{text.embed.intro}</p>
          <Code>{code}</Code>
          <form method="dialog" className="actions">
            <CopyButton label={text.embed.copy} content={() => code} isPrimary />
            <button className="button">{text.close}</button>
          </form>
        </Dialog>
      )}
    </>
  )
}
