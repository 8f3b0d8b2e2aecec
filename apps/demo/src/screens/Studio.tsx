import type { ReactElement } from 'react'
import { Page } from '../controls/Page.js'
import { DesignChoices } from '../studio/DesignChoices.js'
import { DesignCode } from '../studio/DesignCode.js'
import { Preview } from '../studio/Preview.js'
import { useText } from '../text/text.js'

export function Studio(): ReactElement {
  const { studio } = useText()
  return (
    <Page title={studio.title} intro={studio.intro}>
      <div className="studio">
        <Preview />
        <section className="card stack design">
          <DesignChoices />
        </section>
        <DesignCode />
      </div>
    </Page>
  )
}
