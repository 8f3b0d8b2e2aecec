import { Tetris } from '@tetris/react'
import '@tetris/react/styles.css'
import { createRoot } from 'react-dom/client'

// The shown time changes once a second whatever the keys do, so counting layouts leaves it out.
const scoreboard = location.hash === '#untimed' ? (['score', 'level', 'lines'] as const) : undefined

createRoot(document.getElementById('app')!).render(<Tetris queue="T" scoreboard={scoreboard} />)
