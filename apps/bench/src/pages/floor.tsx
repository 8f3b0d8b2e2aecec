// The least that any game could do for a key: colour one cell. It shows what the browser itself
// spends on a key press and a frame.
import './peer.css'

const cell = document.createElement('div')
cell.className = 'game-block'
document.getElementById('app')!.append(cell)
addEventListener('keydown', () => cell.classList.toggle('piece-t'))
