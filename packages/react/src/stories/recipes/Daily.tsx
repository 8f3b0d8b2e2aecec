import { serializeReplay } from '@tetris/engine'
import { Tetris, type TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import { useState, type ReactElement } from 'react'

export function Daily(props: TetrisProps): ReactElement {
  const [day] = useState(() => new Date().toISOString().slice(0, 10))
  const [reply, setReply] = useState(`Two minutes, and the same pieces for everyone on ${day}.`)
  const goal = { type: 'time', ms: 120_000 } as const

  const send: TetrisProps['onGameOver'] = (_result, _game, replay) =>
    fetch(`/api/daily/${day}`, { method: 'POST', body: serializeReplay(replay) })
      .then((response) => response.text())
      .then(setReply, () => setReply('Your game was not sent.'))

  return (
    <div style={{ textAlign: 'center' }}>
      <Tetris {...props} seed={day} goal={goal} countdown={3} onGameOver={send} />
      <p role="status">{reply}</p>
    </div>
  )
}
