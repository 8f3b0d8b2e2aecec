// The rarer actions, which a replay stores as JSON.
import { checkChoice, checkInteger, checkKeys, checkName } from '../base/checks.js'
import { fieldsOf } from '../base/records.js'
import { checkRules } from '../field/check-rules.js'
import { asData } from '../formats/text.js'
import type { Action, Note } from '../game/actions.js'
import { changesFrom, withChanges } from '../rules/changes.js'
import { wholeRules } from '../rules/defaults.js'
import type { Rules } from '../rules/rules.js'

/** What is stored of each, beside its type. `reduce` checks the values when they are played. */
const FIELDS: Partial<Record<Action['type'], readonly string[]>> = {
  setBoard: ['rows'],
  setRules: ['rules'],
  addScore: ['points'],
  addPieces: ['queue'],
  receiveGarbage: ['rows', 'gap'],
  trigger: ['name'],
  remember: ['note'],
  amend: ['points', 'won'],
  end: ['won'],
}

export function isJsonAction({ type }: Action): boolean {
  return Object.hasOwn(FIELDS, type)
}

/** @param base The rules at the start of the replay, to which new rules are stored as changes. */
export function jsonOfAction(action: Action, base: Rules): object {
  const { type } = action
  if (type === 'setRules') return { type, rules: changesFrom(base, wholeRules(action.rules)) }
  const fields = FIELDS[type]!.map((name) => [name, fieldsOf(action)[name]])
  return { type, ...(Object.fromEntries(fields) as object) }
}

/** The reverse of `jsonOfAction`. It checks nothing. */
export function actionOfJson(data: unknown, base: Rules): Action {
  const action = data as Action
  if (action.type !== 'setRules') return action
  return { ...action, rules: withChanges(base, fieldsOf(action.rules)) }
}

function checkNote(note: Note): void {
  checkKeys('invalid-data', 'note', note, ['mechanic', 'memory', 'wakeAt'])
  checkName('invalid-data', 'note.mechanic', note.mechanic)
  if (note.wakeAt !== null) {
    checkInteger('invalid-data', 'note.wakeAt', note.wakeAt, 0, Number.MAX_SAFE_INTEGER)
  }
}

export function checkedActionOfJson(data: unknown, base: Rules): Action {
  return asData('an action in the replay', () => {
    const types = Object.keys(FIELDS) as Action['type'][]
    const type = checkChoice('invalid-data', 'type', fieldsOf(data).type, types)
    checkKeys('invalid-data', type, data, ['type', ...FIELDS[type]!])
    const action = actionOfJson(data, base)
    if (action.type === 'remember') checkNote(action.note)
    if (action.type !== 'setRules') return action
    return { ...action, rules: checkRules(action.rules) }
  })
}
