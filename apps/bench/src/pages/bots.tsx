import { Bot, createTetrisStore, DefaultLayout, Tetris } from '@tetris/react'
import '@tetris/react/styles.css'
import { createRoot } from 'react-dom/client'

const stores = Array.from({ length: 16 }, (_, seed) => createTetrisStore({ seed }))

createRoot(document.getElementById('app')!).render(
  <div style={{ display: 'grid', gridTemplateColumns: 'repeat(8, 240px)' }}>
    {stores.map((store, index) => (
      <Tetris key={index} store={store} pauseOnBlur={false}>
        <DefaultLayout />
        <Bot piecesPerSecond={2} />
      </Tetris>
    ))}
  </div>,
)

// Spread over one piece's time, as games started by hand would be.
stores.forEach((store, index) => {
  setTimeout(() => store.getState().dispatch({ type: 'start' }), (index * 500) / stores.length)
})
