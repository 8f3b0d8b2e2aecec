// While a game runs, the document has `data-playing`, and the styles hide or fade the navigation.
import type { TetrisProps } from '@tetris/react'

/** On a phone the navigation comes back under the thumbs, so they must have been still this long. */
const WAIT_MS = 900

let timer: ReturnType<typeof setTimeout> | undefined

function mark(isPlaying: boolean): void {
  clearTimeout(timer)
  timer = undefined
  document.documentElement.toggleAttribute('data-playing', isPlaying)
}

function unmarkAfterWait(): void {
  clearTimeout(timer)
  timer = setTimeout(mark, WAIT_MS, false)
}

/** For a game's `onStatusChange`. */
export const markPlaying: NonNullable<TetrisProps['onStatusChange']> = (status) => {
  if (status === 'over') unmarkAfterWait()
  else mark(status === 'playing' || status === 'countdown')
}

/** A finger that still taps after the end begins the wait again. */
export function extendWait(): void {
  if (timer !== undefined) unmarkAfterWait()
}
