import { fingerprint, type GameOptions } from '@tetris/engine'
import { useEffect, useRef } from 'react'

/**
 * Warns once if a prop changes that is read only on mounting. Call it only outside production.
 *
 * @param remedy What to do instead, as a sentence.
 */
export function useWarnOnChange(component: string, options: GameOptions, remedy: string): void {
  const first = useRef(options)
  const hasWarned = useRef(false)
  useEffect(() => {
    const names = Object.keys({ ...first.current, ...options }) as (keyof GameOptions)[]
    const changed = names.find(
      (name) => name !== 'handling' && differ(options[name], first.current[name]),
    )
    if (!changed || hasWarned.current) return
    hasWarned.current = true
    console.warn(`${component} reads "${changed}" only when it mounts, but it changed. ${remedy}`)
  })
}

function differ(one: unknown, other: unknown): boolean {
  return one !== other && fingerprint([one]) !== fingerprint([other])
}
