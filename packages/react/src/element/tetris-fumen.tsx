// The entry of dist/tetris-fumen.js.
import type { ReactNode } from 'react'
import { FumenViewer } from '../fumen/FumenViewer.js'
import { flagOf, numberOf, readThemeAttributes, refuseAttribute } from './attributes.js'
import { textOf, THEME_ATTRIBUTES } from './attributes.js'
import { define, ShadowElement } from './shadow-element.js'

class TetrisFumen extends ShadowElement {
  static readonly observedAttributes = ['fumen', 'page', 'playable', ...THEME_ATTRIBUTES]

  /** `page` counts from 1, as the reader sees it, and follows their turning. */
  protected content(): ReactNode {
    const fumen = textOf(this, 'fumen') ?? refuseAttribute('fumen', 'a fumen or its link', '')
    const page = numberOf(this, 'page') ?? 1
    if (!Number.isInteger(page) || page < 1)
      refuseAttribute('page', 'a whole number from 1', `${page}`)
    return (
      <FumenViewer
        {...readThemeAttributes(this)}
        fumen={fumen}
        playable={flagOf(this, 'playable')}
        page={page - 1}
        onPageChange={(index) => {
          this.setAttribute('page', `${index + 1}`)
          this.fire('page', { page: index + 1 })
        }}
      />
    )
  }
}

define('tetris-fumen', TetrisFumen)
