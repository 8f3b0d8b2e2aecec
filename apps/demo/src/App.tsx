import { useLayoutEffect, type ComponentType, type ReactElement } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Failure } from './routing/Failure.js'
import { lazyScreen } from './routing/lazy-screen.js'
import { LeaveDialog } from './routing/LeaveDialog.js'
import { Navigation } from './routing/Navigation.js'
import { useRoute } from './routing/route.js'
import type { Screen } from './routing/sections.js'
import { Finesse } from './screens/Finesse.js'
import { Play } from './screens/Play.js'
import { Replay } from './screens/Replay.js'
import { Results } from './screens/Results.js'
import { Studio } from './screens/Studio.js'
import { Versus } from './screens/Versus.js'
import { Watch } from './screens/Watch.js'
import { useSettings } from './settings/settings.js'
import { useText } from './text/text.js'

const SCREENS: Readonly<Record<Screen, ComponentType>> = {
  play: Play,
  versus: Versus,
  watch: Watch,
  online: lazyScreen(async () => (await import('./screens/Online.js')).Online),
  practice: lazyScreen(async () => (await import('./screens/Practice.js')).Practice),
  openers: lazyScreen(async () => (await import('./screens/Openers.js')).Openers),
  puzzles: lazyScreen(async () => (await import('./screens/Puzzles.js')).Puzzles),
  finesse: Finesse,
  results: Results,
  replay: Replay,
  review: lazyScreen(async () => (await import('./screens/Review.js')).Review),
  studio: Studio,
  settings: lazyScreen(async () => (await import('./screens/Settings.js')).Settings),
}

export function App(): ReactElement {
  const { screen, navigationId } = useRoute()
  const { theme, touch } = useSettings()
  const text = useText()
  const Shown = SCREENS[screen]

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
    document.documentElement.dataset.touch = touch?.layout ?? 'buttons'
    document.documentElement.lang = text.labels.locale
    document.title = `${text.screens[screen]} · ${text.labels.title}`
  }, [screen, text, theme, touch])

  return (
    <>
      <Navigation />
      <ErrorBoundary FallbackComponent={Failure} resetKeys={[navigationId]}>
        <Shown />
      </ErrorBoundary>
      <LeaveDialog />
    </>
  )
}
