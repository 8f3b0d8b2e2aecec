import { positionOf, type FumenPage } from '@tetris/engine/fumen'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { PresentationProps } from '../root/presentation.js'
import { Tetris } from '../root/Tetris.js'
import { createTetrisStore } from '../store/store.js'
import { isQuiz } from './diagram.js'

/** A game from a page, under way and with the focus. A quiz ends with its last piece. */
export function PageGame({
  page,
  ...look
}: PresentationProps & { readonly page: FumenPage }): ReactElement {
  const [store] = useState(() => {
    const position = positionOf(page)
    const afterQueue = isQuiz(page) && position.queue ? 'end' : 'deal'
    return createTetrisStore({ ...position, afterQueue })
  })
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => {
    // A game is far taller than the diagram whose place it takes. jsdom cannot scroll.
    root.current?.scrollIntoView?.({ block: 'nearest' })
    store.getState().dispatch({ type: 'start' })
  }, [store])
  // oxlint-disable-next-line jsx-a11y/no-autofocus -- the reader has just asked to play
  return <Tetris {...look} ref={root} store={store} autoFocus />
}
