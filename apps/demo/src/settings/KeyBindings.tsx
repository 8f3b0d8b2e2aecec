import { hasInput, type Rules } from '@tetris/engine'
import { keyCap, keyName, type Control } from '@tetris/react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { Notice } from '../controls/Notice.js'
import { PRESETS, type Version } from '../game/versions.js'
import { useText } from '../text/text.js'
import { bind, keysInForce } from './bindings.js'
import { CONTROLS, type Controls } from './format.js'
import { setControls } from './settings.js'

const MOST_KEYS = 3
/** The game leaves these to the page. */
const UNBINDABLE = ['Tab', 'Control', 'Alt', 'Meta']

function appliesTo(rules: Rules, control: Control): boolean {
  if (control === 'start' || control === 'pause') return true
  return control === 'restart' || control === 'describe' || hasInput(rules, control)
}

interface KeyBindingsProps {
  readonly version: Version
  readonly controls: Controls
}

export function KeyBindings({ version, controls }: KeyBindingsProps): ReactElement {
  const { labels, settings } = useText()
  const [listening, setListening] = useState<string>()
  const [clash, setClash] = useState<{ control: Control; key: string; loser: Control }>()
  const rules = { ...PRESETS[version].rules, halfTurns: controls.halfTurns ?? false }
  const keys = keysInForce(version, controls.keys)

  function capture(event: KeyboardEvent, control: Control, index: number): void {
    if (UNBINDABLE.includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (event.repeat) return
    const key = event.key === 'Backspace' ? undefined : keyName(event)
    const { keys: chosen, loser } = bind(version, controls.keys, { control, index, key })
    setControls(version, { ...controls, keys: chosen })
    setClash(key && loser && appliesTo(rules, loser) ? { control, key, loser } : undefined)
    setListening(undefined)
  }

  function slot(control: Control, key: string | undefined, index: number): ReactElement {
    const id = `${control} ${index}`
    const isListening = listening === id
    const caption = isListening ? settings.pressKey : key && keyCap(key, labels)
    return (
      <button
        key={index}
        className="key"
        data-empty={caption ? undefined : ''}
        aria-label={`${labels[control]}: ${caption ?? settings.addKey}`}
        aria-pressed={isListening}
        onClick={(event) => {
          // Safari does not focus a button that is clicked.
          event.currentTarget.focus()
          setListening(isListening ? undefined : id)
        }}
        onBlur={() => setListening(undefined)}
        onKeyDown={(event) => isListening && capture(event, control, index)}
      >
        {caption ?? <Icon name="add" />}
      </button>
    )
  }

  return (
    <div>
      <small>{settings.keysHelp}</small>
      <ul className="bindings">
        {CONTROLS.filter((control) => appliesTo(rules, control)).map((control) => (
          <li key={control}>
            <span>{labels[control]}</span>
            {keys[control].length === 0 && <em>{settings.noKey}</em>}
            {[...keys[control], undefined]
              .slice(0, MOST_KEYS)
              .map((key, index) => slot(control, key, index))}
            {clash?.control === control && keys[control].includes(clash.key) && (
              <Notice>{settings.clash(keyCap(clash.key, labels), labels[clash.loser])}</Notice>
            )}
          </li>
        ))}
      </ul>
    </div>
  )
}
