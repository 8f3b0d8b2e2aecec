// <tetris-game> plays only built-in rule sets, from their start, so its replays never hold a save or
// a rule set of a site's own. These take the place of the engine's readers for those, and of valibot.
import { TetrisError } from '../packages/engine/dist/base/error.js'
import { fingerprint } from '../packages/engine/dist/base/fingerprint.js'
import { namedRules } from '../packages/engine/dist/replay/start.js'

function refuse(what) {
  throw new TetrisError('invalid-data', `<tetris-game> cannot read or write a replay with ${what}`)
}

export function readRules(rules) {
  const wanted = fingerprint(rules)
  const builtIn = [...namedRules().values()].find((named) => fingerprint(named) === wanted)
  return builtIn ?? refuse('rules that are not built in')
}

export function restoreGame() {
  refuse('a start in mid-game')
}

export { restoreGame as savedGameOf }
