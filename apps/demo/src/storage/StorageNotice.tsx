import type { StorageProblem } from '@tetris/react'
import type { ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { useText } from '../text/text.js'

interface StorageNoticeProps {
  readonly problem: StorageProblem
  readonly onDiscard: () => void
}

/** Says what could not be read or written. Only the visitor may discard it. */
export function StorageNotice({ problem, onDiscard }: StorageNoticeProps): ReactElement {
  const { storage } = useText()
  const isUnreadable = problem.code === 'invalid-data' || problem.code === 'newer-version'
  return (
    <Notice>
      {storage[problem.code]}
      {isUnreadable && (
        <button
          className="button"
          onClick={() => {
            localStorage.removeItem(problem.key)
            onDiscard()
          }}
        >
          {storage.discard}
        </button>
      )}
    </Notice>
  )
}
