import { bareRules, guidelineRules, liteRules, nesRules } from '@tetris/engine'
import { squaresRules, trianglesRules } from '@tetris/engine'
import { expect, test } from 'vitest'
import { mount } from '../testing/play.js'
import { seenAs } from './turns.js'

test.each([
  ['guideline', guidelineRules, 'rotateCw', 'rotateCcw'],
  ['nes', nesRules, 'rotateCw', 'rotateCcw'],
  ['squares', squaresRules, 'rotateCw', 'rotateCcw'],
  ['bare', bareRules, 'rotateCw', 'rotateCcw'],
  ['lite', liteRules, 'rotateCw', 'rotateCcw'],
  ['triangles', trianglesRules, 'rotateCcw', 'rotateCw'],
])('the turns of %s are seen as they go', (_, rules, ...seen) => {
  const controls = ['rotateCw', 'rotateCcw', 'hold']
  expect(controls.map((control) => seenAs(rules, control))).toEqual([...seen, 'hold'])
})

test("the turn button of Triangles has the anticlockwise button's name and icon", () => {
  const button = (rules, control) =>
    mount({ rules }).root.querySelector(`[data-tetris-control=${control}]`)
  const turn = button(trianglesRules, 'rotateCw')
  expect(turn).toHaveAccessibleName('Turn left')
  expect(turn.innerHTML).toBe(button(guidelineRules, 'rotateCcw').innerHTML)
})
