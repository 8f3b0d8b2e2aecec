import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import { GOAL_NAMES } from './goals.js'
import type { Setup } from './setup.js'
import { startingLevels, VERSIONS } from './versions.js'
import { VersionSample } from './VersionSample.js'

/** The version, the goal and the starting level, which live in the address. */
export function SetupChoices({ setup }: { readonly setup: Setup }): ReactElement {
  const text = useText()
  const levels = startingLevels(setup.version)
  return (
    <>
      <Choice
        legend={text.version}
        values={VERSIONS}
        value={setup.version}
        onChange={(version) => changeParams({ version, level: undefined })}
        columns={3}
      >
        {(version) => (
          <>
            <VersionSample version={version} />
            {text.versions[version].name}
          </>
        )}
      </Choice>
      <Choice
        legend={text.goal}
        values={GOAL_NAMES}
        value={setup.goal}
        onChange={(goal) => changeParams({ goal })}
        columns={3}
      >
        {(goal) => (
          <>
            {text.goals[goal].name} <small>{text.goals[goal].detail}</small>
          </>
        )}
      </Choice>
      {levels.length > 0 && (
        <label className="row">
          {text.startingLevel}
          <select
            value={setup.level ?? levels[0]}
            onChange={(event) => changeParams({ level: event.target.value })}
          >
            {levels.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </select>
        </label>
      )}
    </>
  )
}
