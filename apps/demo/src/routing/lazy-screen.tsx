import { useEffect, type ComponentType, type ReactElement } from 'react'
import { create } from 'zustand'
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

/** A screen that is fetched when it is first shown. Suspense would hold it back for 300 ms. */
export function lazyScreen(load: () => Promise<ComponentType>): ComponentType {
  const useLoaded = create<{ readonly Screen?: ComponentType }>(() => ({}))
  return function LazyScreen(): ReactElement | undefined {
    const { Screen } = useLoaded()
    useEffect(() => {
      void load()
        .catch(() => LoadFailed)
        .then((loaded) => useLoaded.setState({ Screen: loaded }))
    }, [])
    return Screen && <Screen />
  }
}
