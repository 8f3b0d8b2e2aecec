import { BoardView, PieceView, type BoardViewProps } from '@tetris/react'
import '@tetris/react/styles.css'
import type { ReactElement } from 'react'

const STEPS = [
  {
    caption: 'Leave a slot under a roof.',
    rows: ['..........', '..........', 'XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'],
  },
  {
    caption: 'Lower the T on its side.',
    rows: ['..........', '..........', 'XXXXT.....', 'XXX.TTXXXX', 'XXXXTXXXXX'],
  },
  {
    caption: 'Turn it, and two rows clear.',
    rows: ['..........', '..........', 'XXXX......', 'XXXTTTXXXX', 'XXXXTXXXXX'],
  },
]

export function Article({ theme }: Pick<BoardViewProps, 'theme'>): ReactElement {
  return (
    <article>
      <h2 style={{ display: 'flex', alignItems: 'center', gap: 12, margin: 0 }}>
        <PieceView piece="T" rotation={2} theme={theme} aria-hidden />
        The T-spin double
      </h2>
      <p>A T can turn into a slot that it could never drop into.</p>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 20 }}>
        {STEPS.map(({ caption, rows }) => (
          <figure key={caption} style={{ width: 220, margin: 0 }}>
            <BoardView rows={rows} theme={theme} aria-label={caption} />
            <figcaption style={{ marginTop: 8, fontSize: 14 }}>{caption}</figcaption>
          </figure>
        ))}
      </div>
    </article>
  )
}
