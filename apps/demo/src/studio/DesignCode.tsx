import { useState, type ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { CopyButton } from '../controls/CopyButton.js'
import { Icon } from '../controls/Icon.js'
import { Code } from '../embed/Code.js'
import { useText } from '../text/text.js'
import { htmlCode, reactCode } from './design-code.js'
import { designLink, type Design } from './design.js'

const KINDS = ['react', 'html'] as const

/** The site serves the library's file beside its own page: see script-tag-file.ts. */
const SCRIPT_FILE = 'tetris-game.js'

export function DesignCode({ design }: { readonly design: Design }): ReactElement {
  const { studio, embed, replay, labels } = useText()
  const [kind, setKind] = useState<(typeof KINDS)[number]>('react')
  const scriptUrl = new URL(SCRIPT_FILE, location.href).href
  const code = kind === 'react' ? reactCode(design, labels) : htmlCode(design, scriptUrl)
  return (
    <section className="card stack output">
      <Choice legend={embed.code} values={KINDS} value={kind} onChange={setKind} look="segments">
        {(name) => studio.kinds[name]}
      </Choice>
      <Code>{code}</Code>
      <div className="actions">
        <CopyButton label={embed.copy} content={() => code} isPrimary />
        <CopyButton label={replay.copyLink} content={() => designLink(design)} />
        {kind === 'html' && (
          <a className="button" href={scriptUrl} download>
            <Icon name="download" />
            {SCRIPT_FILE}
          </a>
        )}
      </div>
      <small>{studio.help[kind]}</small>
    </section>
  )
}
