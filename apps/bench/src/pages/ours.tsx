import { Tetris } from '@tetris/react'
import '@tetris/react/styles.css'
import { createRoot } from 'react-dom/client'

createRoot(document.getElementById('app')!).render(<Tetris queue="T" />)
