import { createRoot } from 'react-dom/client'
import PeerModule from 'react-tetris'
import './peer.css'

// Its types describe CommonJS, but the bundler loads it as a module.
const Peer = PeerModule as unknown as typeof PeerModule.default

createRoot(document.getElementById('app')!).render(
  <Peer>
    {({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) => (
      <div className="game">
        <HeldPiece />
        <Gameboard />
        <PieceQueue />
        <p>
          {points} points, {linesCleared} lines
        </p>
      </div>
    )}
  </Peer>,
)
