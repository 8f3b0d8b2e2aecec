import { createGame } from '@tetris/engine'
import type { ReactElement } from 'react'
import { PRESETS, type Version } from '../game/versions.js'
import { useText } from '../text/text.js'
import type { Controls } from './format.js'
import { setControls } from './settings.js'

/** The slider's last stop, which means instant. */
const INSTANT_FACTOR = 41

interface SliderProps {
  readonly label: string
  readonly value: number
  readonly shown: string
  readonly min: number
  readonly max: number
  readonly onChange: (value: number) => void
}

function Slider({ label, shown, onChange, ...range }: SliderProps): ReactElement {
  return (
    <label className="row slider">
      {label}
      <span aria-hidden>{shown}</span>
      <input
        type="range"
        {...range}
        aria-valuetext={shown}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  )
}

interface HandlingSlidersProps {
  readonly version: Version
  readonly controls: Controls
}

export function HandlingSliders({ version, controls }: HandlingSlidersProps): ReactElement {
  const { settings } = useText()
  const { rules } = PRESETS[version]
  const { handling } = createGame({ rules, handling: controls.handling })
  const delay = Math.round(handling.repeatDelayMs)
  const interval = Math.round(handling.repeatIntervalMs)
  const factor = handling.softDropFactor
  const change = (changes: Controls['handling']): void =>
    setControls(version, { ...controls, handling: { ...controls.handling, ...changes } })
  return (
    <>
      <Slider
        label={settings.repeatDelay}
        value={delay}
        shown={settings.milliseconds(delay)}
        min={0}
        max={400}
        onChange={(repeatDelayMs) => change({ repeatDelayMs })}
      />
      <Slider
        label={settings.repeatInterval}
        value={interval}
        shown={interval === 0 ? settings.instant : settings.milliseconds(interval)}
        min={0}
        max={200}
        onChange={(repeatIntervalMs) => change({ repeatIntervalMs })}
      />
      {rules.softDrop?.type === 'factor' && (
        <Slider
          label={settings.softDrop}
          value={factor === 'instant' ? INSTANT_FACTOR : factor}
          shown={factor === 'instant' ? settings.instant : `${factor}×`}
          min={1}
          max={INSTANT_FACTOR}
          onChange={(value) =>
            change({ softDropFactor: value === INSTANT_FACTOR ? 'instant' : value })
          }
        />
      )}
    </>
  )
}
