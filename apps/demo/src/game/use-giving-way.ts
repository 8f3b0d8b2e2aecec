import { useEffect, type RefObject } from 'react'

/** On a phone the navigation comes back under the thumbs, which must have come to rest first. */
const REST_MS = 900

const IN_PLAY = '[data-tetris][data-status=playing], [data-screen=countdown]'

/** Marks the document `data-playing` while the game on the stage runs, for the styles to act on. */
export function useGivingWay(stage: RefObject<HTMLElement | null>, isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined
    const element = stage.current!
    const mark = (isPlaying: boolean): void => {
      document.documentElement.toggleAttribute('data-playing', isPlaying)
    }
    let rest: number | undefined

    function follow(): void {
      clearTimeout(rest)
      if (element.querySelector(IN_PLAY)) mark(true)
      else if (element.querySelector('[data-tetris][data-status=over]'))
        rest = setTimeout(mark, REST_MS, false)
      else mark(false)
    }

    const observer = new MutationObserver(follow)
    const attributeFilter = ['data-status', 'data-screen']
    observer.observe(element, { subtree: true, childList: true, attributeFilter })
    element.addEventListener('pointerdown', follow, { capture: true })
    follow()
    return () => {
      observer.disconnect()
      element.removeEventListener('pointerdown', follow, { capture: true })
      clearTimeout(rest)
      mark(false)
    }
  }, [stage, isWanted])
}
