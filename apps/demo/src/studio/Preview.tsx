import { Bot, createTetrisStore, Playfield, Tetris, TouchControls } from '@tetris/react'
import { useEffect, useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { focusGame } from '../game/focus.js'
import { SKINS } from '../game/skins.js'
import { useText } from '../text/text.js'
import { plainPropsOf, type Design } from './design.js'

/** A stack with every piece in it, so that a skin shows whole from the first moment. */
const BOARD = ['IL........', 'IL......T.', 'ILL..SSTT.', 'IOOJSSZZT.', 'XOOJJJXZZ.']

/** The design on a live game, which the bot plays until the visitor takes over. */
export function Preview({ design }: { readonly design: Design }): ReactElement {
  const { studio, labels } = useText()
  const [store] = useState(() => createTetrisStore({ board: BOARD }))
  const [isTrying, setIsTrying] = useState(false)

  useEffect(() => {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches
    if (!isStill) store.getState().dispatch({ type: 'start' })
  }, [store])

  function swapPlayers(): void {
    setIsTrying(!isTrying)
    store.getState().dispatch({ type: 'restart' })
    if (!isTrying) focusGame()
  }

  return (
    <section
      className="preview"
      aria-label={studio.preview}
      data-trying={isTrying ? '' : undefined}
    >
      <div className="game">
        <Tetris
          {...plainPropsOf(design)}
          skin={SKINS[design.skin]}
          labels={labels}
          store={store}
          pauseOnBlur={isTrying}
          onGameOver={() => isTrying || store.getState().dispatch({ type: 'restart' })}
        >
          <Playfield left={design.layout === 'field' ? null : undefined} />
          {isTrying ? <TouchControls /> : <Bot piecesPerSecond={1} />}
        </Tetris>
      </div>
      <button className="button" onClick={swapPlayers}>
        <Icon name={isTrying ? 'close' : 'play'} />
        {isTrying ? studio.stopTrying : studio.tryIt}
      </button>
    </section>
  )
}
