import { ControlsPanel } from '@tetris/react'
import '@tetris/react/controls.css'
import type { ReactElement } from 'react'
import { Select } from '../controls/Select.js'
import { Switch } from '../controls/Switch.js'
import { PRESETS, SITE_PRESETS, versionNamed, VERSIONS } from '../game/versions.js'
import { changeParams, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'
import { addsHalfTurns, changeControls, changeSettings } from './settings.js'
import { controlsFor, useSettings } from './settings.js'

const FOR_TOUCH = ['touch', 'handling', 'keys', 'pad'] as const
const FOR_KEYS = ['keys', 'handling', 'pad', 'touch'] as const

/** Keys, pad and handling are each version's own. Touch is the same for all. */
export function ControlSettings(): ReactElement {
  const { settings: text, versions, labels } = useText()
  const settings = useSettings()
  const version = versionNamed(useRoute().params.version)
  const { rules } = PRESETS[version]
  const { keys, pad, handling } = controlsFor(settings, version)
  const halfTurns = addsHalfTurns(settings, version)
  return (
    <section className="stack controls">
      <div className="card stack">
        <h2>{text.controls}</h2>
        <Select
          label={text.controlsFor}
          values={VERSIONS}
          value={version}
          onChange={(chosen) => changeParams({ version: chosen })}
        >
          {(name) => versions[name].name}
        </Select>
        {version === 'league' && <small>{text.shared}</small>}
        {rules.kicks && !rules.halfTurns && (
          <Switch
            label={text.halfTurns}
            detail={text.halfTurnsHelp}
            isOn={halfTurns}
            onChange={(isOn) => changeControls(version, { halfTurns: isOn })}
          />
        )}
      </div>
      <ControlsPanel
        key={version}
        preset={SITE_PRESETS[version]}
        rules={halfTurns ? { ...rules, halfTurns } : rules}
        sections={matchMedia('(pointer: coarse)').matches ? FOR_TOUCH : FOR_KEYS}
        labels={labels}
        theme={settings.theme}
        value={{ keys, pad, handling, touch: settings.touch }}
        onChange={(chosen) => {
          changeControls(version, { keys: chosen.keys, pad: chosen.pad, handling: chosen.handling })
          changeSettings({ touch: chosen.touch })
        }}
      />
    </section>
  )
}
