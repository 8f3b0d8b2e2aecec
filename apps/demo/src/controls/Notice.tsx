import type { ReactElement, ReactNode } from 'react'

interface NoticeProps {
  /** The error behind it. The libraries' messages are in English. */
  readonly cause?: unknown
  readonly children: ReactNode
}

export function Notice({ cause, children }: NoticeProps): ReactElement {
  return (
    <div className="notice" role="alert">
      {children}
      {cause instanceof Error && <small lang="en">{cause.message}</small>}
    </div>
  )
}
