import { ControlsPanel, Tetris, type Controls, type TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import '@tetris/react/controls.css'
import { useState, type ReactElement } from 'react'

export function OwnControls({ theme, labels }: TetrisProps): ReactElement {
  // Plain JSON, so it can be kept in localStorage or in the player's account.
  const [controls, setControls] = useState<Controls>({})
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Tetris {...controls} theme={theme} labels={labels} />
      <ControlsPanel value={controls} onChange={setControls} theme={theme} labels={labels} />
    </div>
  )
}
