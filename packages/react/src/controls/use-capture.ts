import { useEffect } from 'react'
import { useLatest } from '../context/use-latest.js'
import type { Device, Listener } from './devices.js'

interface CaptureHandlers<Binding> extends Pick<Listener<Binding>, 'onPress' | 'onReserved'> {
  /** Called for Escape. Without it, Escape is a key like any other. */
  readonly onCancel: (() => void) | undefined
}

/** Waits for a press for as long as it is given the `button` that was clicked. */
export function useCapture<Binding>(
  button: Element | undefined,
  { listen }: Device<Binding>,
  handlers: CaptureHandlers<Binding>,
): void {
  const latest = useLatest(handlers)
  useEffect(() => {
    const view = button?.ownerDocument.defaultView
    if (!view) return undefined
    const waiting = new AbortController()
    const { signal } = waiting
    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !latest.current.onCancel) return
      event.preventDefault()
      event.stopImmediatePropagation()
      latest.current.onCancel()
    }
    // At the window, so that a dialog around the panel never hears it.
    view.addEventListener('keydown', cancelOnEscape, { capture: true, signal })
    listen({
      view,
      signal,
      onPress: (binding) => latest.current.onPress(binding),
      onReserved: (key) => latest.current.onReserved(key),
    })
    return () => waiting.abort()
  }, [button, listen, latest])
}
