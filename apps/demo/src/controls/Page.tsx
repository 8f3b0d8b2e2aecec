import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'

interface PageProps {
  readonly title: string
  readonly children: ReactNode
}

/** A screen without a game. Its heading takes the focus, so that a screen reader says where it is. */
export function Page({ title, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  return (
    <main className="page">
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  )
}
