import { BoardView, readBestResults, type BestResult, type StorageProblem } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Page } from '../controls/Page.js'
import { OpenReplay } from '../replays/OpenReplay.js'
import { bestOf, modeKey, modeOf } from '../results/mode.js'
import { ModeCard } from '../results/ModeCard.js'
import type { PlayedGame } from '../results/played-game.js'
import { readRecentGames } from '../results/recent-games.js'
import { RecentGames } from '../results/RecentGames.js'
import { ExportImport } from '../results/ExportImport.js'
import { hrefTo } from '../routing/route.js'
import { useSettings } from '../settings/settings.js'
import { StorageNotice } from '../storage/StorageNotice.js'
import { STORAGE_KEY } from '../storage/stored.js'
import { useText } from '../text/text.js'

const PODIUM = ['........', '...OO...', '...OO...', 'LLLSSJJJ', 'LXSSXXXJ']

interface Stored {
  readonly bests: readonly BestResult[]
  readonly games: readonly PlayedGame[]
  readonly problem: StorageProblem | undefined
}

function read(): Stored {
  const problems: StorageProblem[] = []
  const report = (problem: StorageProblem): void => void problems.push(problem)
  const bests = readBestResults(STORAGE_KEY, report)
  return { bests, games: readRecentGames(report), problem: problems[0] }
}

function Invitation(): ReactElement {
  const { results, screens } = useText()
  const { theme } = useSettings()
  return (
    <div className="card invitation">
      <BoardView rows={PODIUM} theme={theme} aria-hidden />
      <h2>{results.emptyTitle}</h2>
      <p className="intro">{results.empty}</p>
      <a className="button primary" href={hrefTo('play')}>
        {screens.play}
      </a>
    </div>
  )
}

export function Results(): ReactElement {
  const text = useText()
  const [{ bests, games, problem }, setStored] = useState(read)
  // The mode played last comes first.
  const played = [...games.map(({ mode }) => mode), ...bests.map(({ replay }) => modeOf(replay))]
  const modes = [...new Map(played.map((mode) => [modeKey(mode), mode]))]
  return (
    <Page title={text.screens.results}>
      <div className="actions">
        <p className="intro">{text.results.intro}</p>
        <ExportImport onImport={() => setStored(read())} />
      </div>
      {problem && <StorageNotice problem={problem} onDiscard={() => setStored(read())} />}
      {modes.length === 0 ? (
        <Invitation />
      ) : (
        <div className="results">
          <section className="stack" aria-labelledby="bests">
            <h2 id="bests">{text.results.bests}</h2>
            <div className="cards">
              {modes.map(([key, mode]) => (
                <ModeCard
                  key={key}
                  mode={mode}
                  best={bestOf(mode, bests)}
                  games={games.filter((game) => modeKey(game.mode) === key)}
                />
              ))}
            </div>
          </section>
          {games.length > 0 && <RecentGames games={games} />}
        </div>
      )}
      <div className="actions">
        <OpenReplay />
      </div>
    </Page>
  )
}
