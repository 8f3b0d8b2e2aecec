import { guidelineRules, serializeReplay, verifyReplay } from '@tetris/engine'
import type { ExpectedGame, Replay } from '@tetris/engine'
import { Tetris, type TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import { useState, type ReactElement } from 'react'

/** The page and the host agree on the game. */
const challenge: ExpectedGame = {
  rules: guidelineRules,
  seed: 7,
  goal: { type: 'time', ms: 30_000 },
}

/** The host's side, which belongs on a server. It trusts only what the replay plays out to. */
async function receive(text: string): Promise<string> {
  const verdict = verifyReplay(text, challenge)
  return verdict.ok ? `The host counted ${verdict.result.score} points.` : verdict.message
}

export function SendScore(props: TetrisProps): ReactElement {
  const [reply, setReply] = useState('Score what you can in 30 seconds.')

  function send(replay: Replay): void {
    receive(serializeReplay(replay)).then(setReply, () => setReply('It was not sent.'))
  }

  return (
    <div style={{ display: 'grid', gap: 12, textAlign: 'center' }}>
      <Tetris {...props} {...challenge} onGameOver={(_result, _game, replay) => send(replay)} />
      <output>{reply}</output>
    </div>
  )
}
