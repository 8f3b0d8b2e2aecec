import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'

interface HeadingProps {
  /** For a screen that replaces one in which the player was working. */
  readonly takesFocus: boolean
  readonly children: ReactNode
}

/** A screen's title. It takes only focus that the last screen dropped, never the page's own. */
export function Heading({ takesFocus, children }: HeadingProps): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const { activeElement, body } = element.current!.ownerDocument
    if (takesFocus && activeElement === body) element.current!.focus({ preventScroll: true })
  }, [takesFocus])
  return (
    <div ref={element} className="ttr-room-title" role="heading" aria-level={2} tabIndex={-1}>
      {children}
    </div>
  )
}
