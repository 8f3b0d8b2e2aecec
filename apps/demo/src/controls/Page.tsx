import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { UpdateOffer } from '../install/UpdateOffer.js'

interface PageProps {
  readonly title: string
  readonly intro?: string
  readonly children: ReactNode
}

/** A screen without a game. Its heading takes the focus, so that a screen reader says where it is. */
export function Page({ title, intro, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  return (
    <main className="page">
      <header>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {intro && <p className="intro">{intro}</p>}
      </header>
      <UpdateOffer />
      {children}
    </main>
  )
}
