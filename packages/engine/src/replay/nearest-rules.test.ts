import { expect, test } from 'vitest'
import * as engine from '../index.js'
import { expectRefusal } from '../testing/recorded-play.js'

const { defineRules, formerRules, nearestRules } = engine
const NAMES = ['guideline', 'league', 'blitz', 'nes', 'squares', 'bare', 'triangles', 'lite']
const exported = { ...engine }
const SETS = Object.fromEntries(NAMES.map((name) => [name, exported[`${name}Rules`]]))

test.each(NAMES)('%s is known as it is, as it was, and with a few changes', (name) => {
  const variant = defineRules(SETS[name], { gravity: null, halfTurns: true, previews: 2 })
  const found = [SETS[name], formerRules(SETS[name]), variant].map((one) => nearestRules(one, SETS))
  expect(found).toEqual([name, name, name])
})

test('there must be a set to name', () => {
  expect(() => nearestRules(SETS.nes, {})).toThrow('sets must be at least one rule set')
})

test.each([null, 'league', { rules: engine.leagueRules }])(
  'case %# is refused as rules',
  (given) => {
    expectRefusal(() => nearestRules(given, SETS), 'invalid-option', 'rules')
    expectRefusal(() => formerRules(given), 'invalid-option', 'rules')
    expectRefusal(() => engine.formerVariants(given), 'invalid-option', 'rules')
  },
)
