import '@tetris/react/styles.css'
import '@tetris/react/online.css'
import { Online } from '@tetris/react/online'
import { createRoot } from 'react-dom/client'

const root = createRoot(document.getElementById('app')!)
root.render(<Online server={undefined} />)

// The benchmark posts the server's address and the room's code.
addEventListener('message', ({ data }: MessageEvent<{ server: string; room: string }>) =>
  root.render(<Online {...data} />),
)
