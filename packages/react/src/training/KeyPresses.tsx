import type { KeyPress } from '@tetris/engine'
import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/training.js'

/** The keys that place a piece, by what they do, since a player's own may be any. */
export function KeyPresses({ presses }: { readonly presses: readonly KeyPress[] }): ReactElement {
  const labels = useLabels(english)
  const names = presses.map(({ input, held }) =>
    held ? fill(labels.heldKey, { key: labels[input] }) : labels[input],
  )
  return (
    <span className="ttr-list ttr-presses">
      {(names.length > 0 ? names : [labels.noKeys]).map((name, at) => (
        <kbd key={at}>{name}</kbd>
      ))}
    </span>
  )
}
