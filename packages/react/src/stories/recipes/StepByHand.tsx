import { activeCells, activePiece, boardRows, createGame, ghostCells, reduce } from '@tetris/engine'
import type { Action } from '@tetris/engine'
import { BoardView, type BoardViewProps } from '@tetris/react'
import '@tetris/react/styles.css'
import { useReducer, type ReactElement } from 'react'

const start = reduce(createGame({ seed: 7, board: ['XXX...XXXX'], queue: 'T' }), { type: 'start' })

const ACTIONS: Record<string, Action> = {
  Left: { type: 'moveLeft' },
  Right: { type: 'moveRight' },
  Turn: { type: 'rotateCw' },
  'Wait a second': { type: 'tick', ms: 1000 },
  Drop: { type: 'hardDrop' },
  Restart: { type: 'restart' },
}

export function StepByHand({ theme }: Pick<BoardViewProps, 'theme'>): ReactElement {
  const [game, dispatch] = useReducer(reduce, start)
  const piece = activePiece(game)?.piece
  const active = piece && { piece, cells: activeCells(game), ghost: ghostCells(game) }
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 20 }}>
      <BoardView rows={boardRows(game)} active={active} theme={theme} />
      <div style={{ display: 'grid', alignContent: 'start', gap: 8, width: 180 }}>
        {Object.entries(ACTIONS).map(([name, action]) => (
          <button key={name} onClick={() => dispatch(action)}>
            {name}
          </button>
        ))}
        <output>Events: {game.events.map((event) => event.type).join(', ') || 'none'}</output>
      </div>
    </div>
  )
}
