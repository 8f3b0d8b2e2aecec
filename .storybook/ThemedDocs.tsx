import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks'
import { useCallback, useSyncExternalStore, type PropsWithChildren, type ReactElement } from 'react'
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events'
import { themes } from 'storybook/theming'
import { isDark } from './toolbar.ts'

type GlobalsEvent = [{ globals: { theme?: string } }] | undefined

/** A docs page that is light or dark with the toolbar. */
export default function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { channel } = props.context
  const subscribe = useCallback(
    (notify: () => void) => {
      channel.on(GLOBALS_UPDATED, notify)
      return () => channel.off(GLOBALS_UPDATED, notify)
    },
    [channel],
  )
  const theme = useSyncExternalStore(subscribe, () => {
    const event = (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS)) as GlobalsEvent
    return event?.[0].globals.theme ?? 'auto'
  })
  return <DocsContainer {...props} theme={isDark(theme) ? themes.dark : themes.light} />
}
