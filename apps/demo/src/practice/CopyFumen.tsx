import { activeCells, stackRows, type GameState } from '@tetris/engine'
import { toFumen } from '@tetris/engine/fumen'
import { useTetris, type TetrisStore } from '@tetris/react'
import type { ReactElement } from 'react'
import { CopyButton } from '../controls/CopyButton.js'
import { useText } from '../text/text.js'

/** A fumen's field is 10 columns by 23 rows. */
function fitsInFumen(game: GameState): boolean {
  const height = Math.max(stackRows(game).length, ...activeCells(game).map(([, y]) => y + 1))
  return game.rules.columns === 10 && height <= 23
}

/** Copies the position as it stands, with its hold and queue. */
export function CopyFumen({ store }: { readonly store: TetrisStore }): ReactElement | null {
  const { practice } = useText()
  if (!useTetris(({ game }) => fitsInFumen(game), store)) return null
  const content = (): string => toFumen(store.getState().game, { quiz: true })
  return <CopyButton label={practice.copy} content={content} />
}
