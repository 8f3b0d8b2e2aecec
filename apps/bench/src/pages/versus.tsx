import { leaguePreset, Versus } from '@tetris/react'
import '@tetris/react/styles.css'
import { createRoot } from 'react-dom/client'

createRoot(document.getElementById('app')!).render(
  <Versus preset={leaguePreset} opponent="master" seed={1} />,
)
