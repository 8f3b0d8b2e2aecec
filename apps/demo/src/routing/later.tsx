import { lazy, type ComponentType, type ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { Page } from '../controls/Page.js'
import { useText } from '../text/text.js'
import { useRoute } from './route.js'

function LoadFailed(): ReactElement {
  const { screens, loadFailed } = useText()
  return (
    <Page title={screens[useRoute().screen]}>
      <Notice>{loadFailed}</Notice>
    </Page>
  )
}

/** A screen that is fetched when it is first shown. */
export function later(load: () => Promise<ComponentType>): ComponentType {
  return lazy(async () => ({ default: await load().catch(() => LoadFailed) }))
}
