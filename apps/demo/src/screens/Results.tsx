import { readBestResults, type BestResult, type StorageProblem } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { Page } from '../controls/Page.js'
import { GOAL_NAMES } from '../game/goals.js'
import { VERSIONS, type Version } from '../game/versions.js'
import { VersionSample } from '../game/VersionSample.js'
import { headline, modeOf, STORAGE_KEY } from '../replays/best-results.js'
import { OpenReplay } from '../replays/OpenReplay.js'
import { replayHref } from '../replays/replay-link.js'
import { StorageNotice } from '../replays/StorageNotice.js'
import { hrefTo } from '../routing/route.js'
import { useText } from '../text/text.js'

function read(): { results: BestResult[]; problem: StorageProblem | undefined } {
  const problems: StorageProblem[] = []
  const results = readBestResults(STORAGE_KEY, (problem) => problems.push(problem))
  return { results, problem: problems[0] }
}

interface VersionResultsProps {
  readonly version: Version
  readonly results: readonly BestResult[]
}

/** A row for each goal: its best result, or an invitation to set one. */
function VersionResults({ version, results }: VersionResultsProps): ReactElement {
  const text = useText()
  const rows = GOAL_NAMES.flatMap((goal) => {
    const { name } = text.goals[goal]
    const bests = results.filter(({ replay }) => modeOf(replay).goal === goal)
    if (bests.length === 0) {
      return (
        <li key={goal}>
          <a href={hrefTo('play', { version, goal })}>
            <span>{name}</span> <small>{text.screens.play}</small>
          </a>
        </li>
      )
    }
    return bests.map((best) => (
      <li key={goal + best.date}>
        <a href={replayHref(best.replay)} title={text.results.watch}>
          <span>
            {name}{' '}
            <small>
              {new Date(best.date).toLocaleDateString(text.labels.locale, { dateStyle: 'medium' })}
              {modeOf(best.replay).halfTurns && ` · ${text.settings.halfTurns}`}
            </small>
          </span>{' '}
          <strong>{headline(best, text)}</strong>
          <Icon name="play" />
        </a>
      </li>
    ))
  })
  return (
    <section className="card">
      <h2>
        <VersionSample version={version} />
        {text.versions[version].name}
      </h2>
      <ul className="results">{rows}</ul>
    </section>
  )
}

export function Results(): ReactElement {
  const text = useText()
  const [{ results, problem }, setStored] = useState(read)
  return (
    <Page title={text.results.title}>
      <div className="actions">
        <p className="intro">{text.results.intro}</p>
        <OpenReplay />
      </div>
      {problem && <StorageNotice problem={problem} onDiscard={() => setStored(read())} />}
      <div className="cards">
        {VERSIONS.map((version) => (
          <VersionResults
            key={version}
            version={version}
            results={results.filter(({ replay }) => modeOf(replay).version === version)}
          />
        ))}
      </div>
    </Page>
  )
}
