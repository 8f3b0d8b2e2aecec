import type { ReactElement } from 'react'
import { Dialog } from '../controls/Dialog.js'
import { focusGame } from '../game/focus.js'
import { useText } from '../text/text.js'
import { useRouter } from './route.js'

export function LeaveDialog(): ReactElement | null {
  const { leaving } = useText()
  const question = useRouter((router) => router.question)
  if (!question) return null
  return (
    <Dialog
      title={leaving.title}
      onClose={(answer) => {
        if (answer === 'leave') question.leave()
        else question.stay()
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
