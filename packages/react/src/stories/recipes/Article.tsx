import { PieceView, type BoardViewProps } from '@tetris/react'
import { FumenViewer } from '@tetris/react/fumen'
import '@tetris/react/fumen.css'
import '@tetris/react/styles.css'
import type { ReactElement } from 'react'

const FUMEN = 'v115@9gE8EeF8DeG8CeF8NepIYYAFLDmClcJSAVjiSAVG88?A4N88AZ+jFDvhCdtB3nBUsB'

export function Article({ theme }: Pick<BoardViewProps, 'theme'>): ReactElement {
  return (
    <article>
      <h2>Finishing a perfect clear</h2>
      <p>
        Leave the <PieceView piece="O" /> in hold, and start with the <PieceView piece="I" />.
      </p>
      <FumenViewer fumen={FUMEN} theme={theme} />
    </article>
  )
}
