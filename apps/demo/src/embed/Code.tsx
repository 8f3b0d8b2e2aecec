import type { ReactElement } from 'react'
import { useText } from '../text/text.js'

/** The groups are, in order, the kinds below. */
const TOKEN =
  /('[^'\n]*'|"[^"\n]*")|(<\/?[\w-]+|\/?>)|\b(import|from|export|function|return|const)\b|\w+|./gs
const KINDS = ['string', 'tag', 'keyword']

/** Source text, in colour. */
export function Code({ children }: { readonly children: string }): ReactElement {
  const tokens = [...children.matchAll(TOKEN)].map(([token, ...groups], index) => {
    const kind = KINDS[groups.findIndex(Boolean)]
    return kind ? (
      <span key={index} data-token={kind}>
        {token}
      </span>
    ) : (
      token
    )
  })
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
    <pre className="code" lang="en" role="group" aria-label={useText().embed.code} tabIndex={0}>
      {tokens}
    </pre>
  )
}
