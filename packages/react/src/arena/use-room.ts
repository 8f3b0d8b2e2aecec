import { useCallback, useEffect, useRef, useState, type RefCallback, type RefObject } from 'react'

/** `upright` and `sideways` have no room for two whole layouts. */
export type Room = 'ample' | 'upright' | 'sideways'

/** Below this width, two whole layouts would have cells under 15 px. */
const AMPLE_WIDTH_PX = 560
/** A phone on its side, as the touch buttons' stylesheet has it. */
const SIDEWAYS = '(pointer: coarse) and (max-height: 480px) and (orientation: landscape)'

function roomIn({ offsetWidth, ownerDocument }: HTMLElement): Room {
  // It is hidden, or there is no layout, as in jsdom.
  if (offsetWidth === 0) return 'ample'
  if (ownerDocument.defaultView!.matchMedia(SIDEWAYS).matches) return 'sideways'
  return offsetWidth < AMPLE_WIDTH_PX ? 'upright' : 'ample'
}

/** How much room an element has for a match. `attach` is its `ref`, and measures before it paints. */
export function useRoom(): {
  room: Room
  element: RefObject<HTMLElement | null>
  attach: RefCallback<HTMLElement>
} {
  const element = useRef<HTMLElement | null>(null)
  const [room, setRoom] = useState<Room>('ample')
  const attach = useCallback((attached: HTMLElement | null) => {
    element.current = attached
    if (attached) setRoom(roomIn(attached))
  }, [])
  useEffect(() => {
    if (typeof ResizeObserver === 'undefined') return undefined
    const observed = element.current!
    const observer = new ResizeObserver(() => setRoom(roomIn(observed)))
    observer.observe(observed)
    return () => observer.disconnect()
  }, [])
  return { room, element, attach }
}
