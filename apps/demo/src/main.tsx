import '@fontsource-variable/rubik/wght.css'
import '@tetris/react/styles.css'
import './styles/index.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './App.js'
import { followUpdates } from './install/updates.js'
import { followHistory } from './routing/route.js'
import { followStoredSettings } from './settings/settings.js'
import { followLanguage } from './text/text.js'

followHistory()
followStoredSettings()
followUpdates()
// Waiting spares a reader of another language a flash of English.
void followLanguage().then(() =>
  createRoot(document.getElementById('app')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
)
