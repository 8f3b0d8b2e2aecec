import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import type { Control } from '../input/keys.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/controls.js'
import { assign, controlsWith, remove, type Bindings, type Slot } from './bindings.js'
import type { Device } from './devices.js'
import { useCapture } from './use-capture.js'

/** As many as fit beside a control's name on a phone. */
const MOST_BINDINGS = 3

interface BindingListProps<Binding> {
  readonly device: Device<Binding>
  readonly controls: readonly Control[]
  readonly changes: Bindings<Binding> | undefined
  readonly onChange: (changes: Bindings<Binding>) => void
  readonly nameOf: (control: Control) => string
  readonly capOf: (binding: Binding) => string
  /** What to say while it waits for a press. */
  readonly prompt: string
}

/** What the last edit did. It is shown for as long as the map is as that edit left it. */
interface EditNote {
  readonly control: Control
  readonly text: string
  readonly mapJson: string
}

/** A row for each control, whose keys or buttons can be replaced, added to and removed. */
export function BindingList<Binding extends string | number>(
  props: BindingListProps<Binding>,
): ReactElement {
  const { device, controls, changes = {}, onChange, nameOf, capOf, prompt } = props
  const labels = useLabels(english)
  const [waiting, setWaiting] = useState<Slot & { button: Element; prompt: string }>()
  const [editNote, setEditNote] = useState<EditNote>()
  const map = device.resolve(changes)

  function bind(slot: Slot, binding: Binding): void {
    const { control, index } = slot
    const key = capOf(binding)
    setWaiting(undefined)
    if (map[control]!.some((own, at) => at !== index && device.isSame(own, binding))) {
      const text = fill(labels.keyRepeated, { key })
      return setEditNote({ control, text, mapJson: JSON.stringify(map) })
    }
    const edit = assign(map, slot, binding, device)
    const after = device.resolve(edit.changes)
    const losses = edit.takenFrom
      .filter((former) => controls.includes(former))
      .map((former) => {
        const loss = after[former]!.length > 0 ? labels.keyTaken : labels.lastKeyTaken
        return fill(loss, { key, control: nameOf(former) })
      })
    setEditNote({ control, text: losses.join(' '), mapJson: JSON.stringify(after) })
    onChange(edit.changes)
  }

  useCapture(waiting?.button, device, {
    onPress: (binding) => waiting && bind(waiting, binding),
    onReserved: (key) =>
      waiting && setWaiting({ ...waiting, prompt: fill(labels.keyReserved, { key }) }),
    onCancel:
      waiting && device.takesEscape?.(waiting.control) ? undefined : () => setWaiting(undefined),
  })

  /** Bindings that two controls have, each told on the row of the later one. */
  function overlapsOf(control: Control): string[] {
    const earlier = controls.slice(0, controls.indexOf(control))
    return map[control]!.flatMap((binding) =>
      controlsWith(map, binding, device)
        .filter((other) => earlier.includes(other))
        .map((other) => {
          const key = capOf(binding)
          if (other !== device.sharingControl && control !== device.sharingControl) {
            return fill(labels.keyDoubled, { key, control: nameOf(other) })
          }
          const inPlay = control === device.sharingControl ? other : control
          const text = inPlay === 'restart' ? labels.keyRestarts : labels.keyShared
          return fill(text, { key, control: nameOf(inPlay) })
        }),
    )
  }

  function noteOf(control: Control): string {
    const isFresh = editNote?.control === control && editNote.mapJson === JSON.stringify(map)
    return [isFresh ? editNote.text : '', ...overlapsOf(control)].join(' ').trim()
  }

  function slotButtons(slot: Slot, binding: Binding | undefined): ReactElement {
    const isWaiting = waiting?.control === slot.control && waiting.index === slot.index
    const cap = binding === undefined ? undefined : capOf(binding)
    const clear = (): void => onChange(remove(map, slot, device))
    function onKeyDown(event: KeyboardEvent): void {
      // An Enter that was just bound, and is still down, must not ask again.
      if (event.repeat && event.key === 'Enter') event.preventDefault()
      const removes = event.key === 'Delete' || event.key === 'Backspace'
      if (removes && cap && !event.repeat) clear()
    }
    return (
      <span key={slot.index} className="ttr-binding">
        <button
          type="button"
          className="ttr-cap"
          data-empty={cap ? undefined : ''}
          aria-label={`${nameOf(slot.control)}: ${cap ?? labels.addBinding}`}
          aria-pressed={isWaiting}
          aria-keyshortcuts={cap && 'Delete'}
          onClick={({ currentTarget: button }) => {
            // Safari does not focus a button that is clicked.
            button.focus()
            const asks = device.takesEscape?.(slot.control) ? labels.askForAnyKey : prompt
            setWaiting(isWaiting ? undefined : { ...slot, button, prompt: asks })
          }}
          onBlur={() => setWaiting(undefined)}
          onKeyDown={onKeyDown}
        >
          {isWaiting ? '…' : (cap ?? '+')}
        </button>
        {cap && (
          <button
            type="button"
            className="ttr-unbind"
            tabIndex={-1}
            aria-label={`${nameOf(slot.control)}: ${fill(labels.removeBinding, { key: cap })}`}
            onClick={clear}
          >
            ×
          </button>
        )}
      </span>
    )
  }

  return (
    <>
      {controls.map((control) => {
        const own = map[control]!
        const slots = own.length < MOST_BINDINGS ? [...own, undefined] : own
        return (
          <div key={control} className="ttr-setting" data-control={control}>
            <span className="ttr-setting-name">{nameOf(control)}</span>
            {own.length === 0 && <span className="ttr-unit">{labels.noBinding}</span>}
            {slots.map((binding, index) => slotButtons({ control, index }, binding))}
            <div className="ttr-note" aria-live="polite">
              {noteOf(control)}
            </div>
            <div className="ttr-tip" aria-live="polite">
              {waiting?.control === control && waiting.prompt}
            </div>
          </div>
        )
      })}
    </>
  )
}
