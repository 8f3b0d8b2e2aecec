import type { ReactElement } from 'react'
import { useSettings } from '../../context/settings.js'
import { useKeyCap } from '../../context/use-key-cap.js'
import { useLabels } from '../../context/use-labels.js'
import { Button } from '../../forms/Button.js'
import { english } from '../../labels/topics/analysis.js'
import { Tool } from '../workspace/Tool.js'
import { GameButtons } from '../workspace/Workspace.js'

export type Mode = 'edit' | 'play'

interface ToolbarProps {
  readonly mode: Mode
  readonly onMode: (mode: Mode) => void
  readonly onUndo: (() => void) | false
  readonly onRedo: (() => void) | false
  readonly onRestart: (() => void) | false
  readonly onHint: () => void
}

export function Toolbar(props: ToolbarProps): ReactElement {
  const labels = useLabels(english)
  const [restartKey] = useSettings().keys.restart.map(useKeyCap())
  const names = { edit: labels.analysisEdit, play: labels.analysisPlay }
  return (
    <GameButtons className="ttr-workspace-tools">
      {(['edit', 'play'] as const).map((mode) => (
        <Button
          key={mode}
          className="ttr-workspace-choice"
          aria-pressed={mode === props.mode}
          title={`${names[mode]} (E)`}
          onClick={() => props.onMode(mode)}
        >
          {names[mode]}
        </Button>
      ))}
      <Tool icon="undo" label={labels.analysisUndo} shortcut="Ctrl+Z" onUse={props.onUndo} />
      <Tool icon="redo" label={labels.analysisRedo} shortcut="Ctrl+Y" onUse={props.onRedo} />
      <Tool icon="restart" label={labels.restart} shortcut={restartKey} onUse={props.onRestart} />
      <Tool icon="hint" label={labels.hintAsk} shortcut="H" onUse={props.onHint} />
    </GameButtons>
  )
}
