import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react'

interface DialogProps {
  readonly title: string
  /** Given the `value` of the button that closed it; empty after Escape. */
  readonly onClose: (answer: string) => void
  readonly children: ReactNode
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget.returnValue)}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  )
}
