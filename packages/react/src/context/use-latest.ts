import { useInsertionEffect, useRef } from 'react'

/** The value from the latest render, for listeners that outlive renders. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value)
  // It runs before any other effect, and unlike a layout effect is silent on a React 18 server.
  useInsertionEffect(() => {
    latest.current = value
  })
  return latest
}
