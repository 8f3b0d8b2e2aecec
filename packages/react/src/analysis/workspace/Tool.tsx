import type { ReactElement } from 'react'
import { IconButton } from '../../forms/Button.js'

/** Paths in a box of 24 by 24. */
const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3',
  restart: 'M6 5v14M19 5l-9 7 9 7z',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  deal: 'M18 5v14M5 5l9 7-9 7z',
  mirror: 'M12 3v18M8 7v10H3zm8 0v10h5z',
  clear: 'M4 7h16M9 4h6M6.5 7l1 13h9l1-13',
}

interface ToolProps {
  readonly icon: keyof typeof ICONS
  readonly label: string
  readonly shortcut?: string
  readonly onUse: (() => void) | false
}

export function Tool({ icon, label, shortcut, onUse }: ToolProps): ReactElement {
  return (
    <IconButton
      className="ttr-workspace-tool"
      path={ICONS[icon]}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...{ label, onUse }}
    />
  )
}
