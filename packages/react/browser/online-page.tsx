// The least that a site needs for online play. `?server=` and `?language=` set it up.
import { russianLabels, simplifiedChineseLabels } from '@tetris/react'
import { Online } from '@tetris/react/online'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

const parameters = new URLSearchParams(location.search)
const labels = { ru: russianLabels, zh: simplifiedChineseLabels }[parameters.get('language') ?? '']

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Online server={parameters.get('server') ?? undefined} labels={labels} />
  </StrictMode>,
)
