// A page on which a test can show a match against the bot, its replay, or the finesse trainer.
import * as library from '@tetris/react'
import '@tetris/react/styles.css'
import '@tetris/react/training.css'
import { useState, type ReactElement } from 'react'
import { createRoot } from 'react-dom/client'

const { DefaultLayout, FinesseTrainer, leaguePreset, ReplayViewer, Tetris, Versus } = library

interface PageProps extends library.VersusProps {
  readonly language?: 'russianLabels'
  readonly isTraining?: boolean
}

function Page({ language, isTraining, ...props }: PageProps): ReactElement {
  const [replay, setReplay] = useState<library.MatchReplay>()
  const labels = language === 'russianLabels' ? library.russianLabels : undefined
  if (replay) return <ReplayViewer replay={replay} labels={labels} />
  if (isTraining) {
    return (
      <Tetris queue={props.queue} labels={labels}>
        <DefaultLayout />
        <FinesseTrainer redo />
      </Tetris>
    )
  }
  return (
    <Versus
      preset={leaguePreset}
      opponent="beginner"
      seed={4}
      labels={labels}
      onWatchReplay={setReplay}
      {...props}
    />
  )
}

Object.assign(window, {
  show: (props: PageProps) =>
    createRoot(document.querySelector('main')!).render(<Page {...props} />),
})
