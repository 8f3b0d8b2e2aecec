// Places where a host may put a game, other than straight into its page.
import * as Dialog from '@radix-ui/react-dialog'
import { useRef, useState, type ReactElement, type ReactNode } from 'react'
import { createPortal } from 'react-dom'

interface PlaceProps {
  readonly children: ReactNode
}

function RadixDialog({ children }: PlaceProps): ReactElement {
  return (
    <Dialog.Root>
      <Dialog.Trigger>Open</Dialog.Trigger>
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>A break</Dialog.Title>
        {children}
      </Dialog.Content>
    </Dialog.Root>
  )
}

function NativeDialog({ children }: PlaceProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  return (
    <>
      <button type="button" onClick={() => dialog.current!.showModal()}>
        Open
      </button>
      <dialog ref={dialog}>{children}</dialog>
    </>
  )
}

/** The frame is made on opening, so that its clock starts later than the page's. */
function Frame({ children }: PlaceProps): ReactElement {
  const [body, setBody] = useState<HTMLElement>()
  function open(): void {
    const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 700 })
    document.body.prepend(frame)
    const page = frame.contentDocument!
    page.head.append(document.querySelector('link[href="/game.css"]')!.cloneNode())
    setBody(page.body)
  }
  return (
    <>
      <button type="button" onClick={open}>
        Open
      </button>
      {body && createPortal(children, body)}
    </>
  )
}

export const PLACES = { radix: RadixDialog, dialog: NativeDialog, iframe: Frame }
