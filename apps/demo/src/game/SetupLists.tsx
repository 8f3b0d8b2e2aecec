import type { ReactElement } from 'react'
import { Select } from '../controls/Select.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import { GOAL_NAMES } from './goals.js'
import { withVersion, type Setup } from './setup.js'
import { startingLevels, VERSIONS } from './versions.js'

export function LevelList({ setup }: { readonly setup: Setup }): ReactElement | null {
  const text = useText()
  const levels = startingLevels(setup.version)
  if (levels.length < 2) return null
  return (
    <Select
      label={text.startingLevel}
      values={levels}
      value={setup.level ?? levels[0]!}
      onChange={(level) => changeParams({ level: `${level}` })}
    />
  )
}

/** The setup in three lines, for a screen whose main choices are others. */
export function SetupLists({ setup }: { readonly setup: Setup }): ReactElement {
  const text = useText()
  return (
    <div className="lists">
      <Select
        label={text.version}
        values={VERSIONS}
        value={setup.version}
        onChange={(version) => changeParams(withVersion(setup, version))}
      >
        {(version) => text.versions[version].name}
      </Select>
      <Select
        label={text.goal}
        values={GOAL_NAMES}
        value={setup.goal}
        onChange={(goal) => changeParams({ goal })}
      >
        {(goal) => text.goals[goal].name}
      </Select>
      <LevelList setup={setup} />
    </div>
  )
}
