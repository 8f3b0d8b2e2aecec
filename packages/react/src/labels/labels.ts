import type * as controls from './topics/controls.js'
import type * as fumen from './topics/fumen.js'
import type * as game from './topics/game.js'
import type * as input from './topics/input.js'
import type * as match from './topics/match.js'
import type * as online from './topics/online.js'
import type * as replay from './topics/replay.js'
import type * as screens from './topics/screens.js'
import type * as storage from './topics/storage.js'
import type * as training from './topics/training.js'

/** A topic's labels in any language, given its English ones. */
type Words<English> = { readonly [Name in keyof English]: string }

/** The words that came after the first release. */
type LaterWords = typeof controls.english &
  typeof fumen.english &
  typeof input.english &
  typeof match.english &
  typeof online.english &
  typeof replay.english &
  typeof screens.english &
  typeof storage.english &
  typeof training.english

/**
 * Every string that a player sees or hears. `{name}` marks a slot. Pass some or all as `labels`;
 * the rest stay English.
 */
export type Labels = Words<typeof game.english> & Partial<Words<LaterWords>>

/** Fills a label's slots. */
export function fill(label: string, values: Readonly<Record<string, string | number>>): string {
  return label.replace(/{(\w+)}/g, (slot, name: string) => `${values[name] ?? slot}`)
}
