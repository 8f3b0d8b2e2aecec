import type { ReactElement } from 'react'
import { Page } from '../controls/Page.js'
import { useDesign } from '../studio/design.js'
import { DesignChoices } from '../studio/DesignChoices.js'
import { DesignCode } from '../studio/DesignCode.js'
import { Preview } from '../studio/Preview.js'
import { useText } from '../text/text.js'

export function Studio(): ReactElement {
  const { studio } = useText()
  const { design, changeDesign } = useDesign()
  return (
    <Page title={studio.title} intro={studio.intro}>
      <div className="studio">
        <Preview design={design} />
        <section className="card stack design">
          <DesignChoices design={design} changeDesign={changeDesign} />
        </section>
        <DesignCode design={design} />
      </div>
    </Page>
  )
}
