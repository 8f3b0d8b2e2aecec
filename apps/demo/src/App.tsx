import { useLayoutEffect, type ComponentType, type ReactElement } from 'react'
import { LeaveDialog } from './routing/LeaveDialog.js'
import { Navigation } from './routing/Navigation.js'
import { useRoute, type Screen } from './routing/route.js'
import { Play } from './screens/Play.js'
import { Practice } from './screens/Practice.js'
import { Replay } from './screens/Replay.js'
import { Results } from './screens/Results.js'
import { Settings } from './screens/Settings.js'
import { Versus } from './screens/Versus.js'
import { Watch } from './screens/Watch.js'
import { useSettings } from './settings/settings.js'
import { useText } from './text/text.js'

const SCREENS: Readonly<Record<Screen, ComponentType>> = {
  play: Play,
  versus: Versus,
  watch: Watch,
  practice: Practice,
  results: Results,
  replay: Replay,
  settings: Settings,
}

export function App(): ReactElement {
  const { screen } = useRoute()
  const { theme } = useSettings()
  const text = useText()
  const Shown = SCREENS[screen]

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
    document.documentElement.lang = text.labels.locale
    document.title = `${text.screens[screen]} · ${text.labels.title}`
  }, [screen, text, theme])

  return (
    <>
      <Navigation />
      <Shown />
      <LeaveDialog />
    </>
  )
}
