import { useEffect, useRef, type RefObject } from 'react'

/**
 * Marks the game around an element as one that people only watch, so that a finger on it scrolls
 * the page. A bot in a match has a person for its rival, whose fingers the game must keep.
 */
export function useWatched(): RefObject<HTMLDivElement | null> {
  const inside = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const game = inside.current?.closest('.ttr-seat, .ttr-root')
    game?.setAttribute('data-watched', '')
    return () => game?.removeAttribute('data-watched')
  }, [])
  return inside
}
