// Editing a map from controls to their keys or pad buttons, with no React.
import type { Control } from '../input/keys.js'

export type Bindings<Binding> = Readonly<Partial<Record<Control, readonly Binding[]>>>

/** How one kind of binding behaves. */
export interface BindingKind<Binding> {
  /** The map that the game ends up with, given a player's changes. */
  readonly resolve: (changes: Bindings<Binding>) => Bindings<Binding>
  readonly isSame: (a: Binding, b: Binding) => boolean
  /** A control that acts only between games, and so may share with any other. */
  readonly sharingControl?: Control
}

/** One of a control's places for a binding. One past the last adds a binding. */
export interface Slot {
  readonly control: Control
  readonly index: number
}

export interface Edit<Binding> {
  /** Only what differs from the game's own map. */
  readonly changes: Bindings<Binding>
  /** The controls that had the binding and lost it. */
  readonly takenFrom: readonly Control[]
}

function controlsIn<Binding>(map: Bindings<Binding>): Control[] {
  return Object.keys(map) as Control[]
}

/** The fewest changes that resolve to the wanted map. */
function changesFor<Binding>(
  wanted: Bindings<Binding>,
  kind: BindingKind<Binding>,
  changes: Bindings<Binding> = {},
): Bindings<Binding> {
  const resolved = kind.resolve(changes)
  const wrong = controlsIn(wanted).filter(
    (control) => JSON.stringify(resolved[control]) !== JSON.stringify(wanted[control]),
  )
  if (wrong.length === 0) return changes
  // A change can cost another control a binding that it should keep, so look again.
  const corrections = Object.fromEntries(wrong.map((control) => [control, wanted[control]]))
  return changesFor(wanted, kind, { ...changes, ...corrections })
}

/** The controls that have this binding. */
export function controlsWith<Binding>(
  map: Bindings<Binding>,
  binding: Binding,
  { isSame }: BindingKind<Binding>,
): Control[] {
  return controlsIn(map).filter((control) => map[control]!.some((own) => isSame(own, binding)))
}

/** Puts a binding in a slot, and takes it from every control that cannot share it. */
export function assign<Binding>(
  map: Bindings<Binding>,
  { control, index }: Slot,
  binding: Binding,
  kind: BindingKind<Binding>,
): Edit<Binding> {
  const takenFrom = controlsWith(map, binding, kind).filter(
    (other) =>
      other !== control && other !== kind.sharingControl && control !== kind.sharingControl,
  )
  const own = [...map[control]!]
  own[index] = binding
  const wanted = { ...map, [control]: own }
  for (const former of takenFrom) {
    wanted[former] = map[former]!.filter((other) => !kind.isSame(other, binding))
  }
  return { changes: changesFor(wanted, kind), takenFrom }
}

export function remove<Binding>(
  map: Bindings<Binding>,
  { control, index }: Slot,
  kind: BindingKind<Binding>,
): Bindings<Binding> {
  return changesFor({ ...map, [control]: map[control]!.filter((_, at) => at !== index) }, kind)
}
