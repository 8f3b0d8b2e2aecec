import type { ReactElement } from 'react'
import { Dialog } from '../controls/Dialog.js'
import { focusGame } from '../game/focus.js'
import { useText } from '../text/text.js'
import { useRouter } from './route.js'

export function LeaveDialog(): ReactElement | null {
  const { leaving } = useText()
  const pendingLeave = useRouter((router) => router.pendingLeave)
  if (!pendingLeave) return null
  return (
    <Dialog
      title={leaving.title}
      onClose={(answer) => {
        if (answer === 'leave') pendingLeave.leave()
        else pendingLeave.stay()
        focusGame()
      }}
    >
      <p>{leaving.lost}</p>
      <form method="dialog" className="actions">
        <button className="button primary">{leaving.stay}</button>
        <button className="button" value="leave">
          {leaving.leave}
        </button>
      </form>
    </Dialog>
  )
}
