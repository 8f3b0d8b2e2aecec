import { activeCells, createGame, defineRules, gameStats, reduce } from '@tetris/engine'
import { blitzRules, invisibleRules, leagueRules, masterRules, nesRules } from '@tetris/engine'
import { expect, test } from 'vitest'
import { untimed } from './untimed.js'

const hurried = defineRules(masterRules, { delaysByLevel: [{ level: 0, lockMs: 9, entryMs: 900 }] })
const SETS = { blitzRules, hurried, invisibleRules, leagueRules, masterRules, nesRules }

test.each(Object.entries(SETS))('under %s a piece waits, on a stack that shows', (_, rules) => {
  let game = reduce(createGame({ rules: untimed(rules) }), { type: 'start' })
  const entered = activeCells(game)
  game = reduce(game, { type: 'tick', ms: 600_000 })
  expect([activeCells(game), gameStats(game).pieces]).toEqual([entered, 0])
  for (let row = 0; row < 30; row++) game = reduce(game, { type: 'softDrop' })
  game = reduce(game, { type: 'tick', ms: 600_000 })
  expect(gameStats(game).pieces).toBe(0)
  game = reduce(game, { type: 'hardDrop' })
  expect([activeCells(game).length, game.rules.invisible]).toEqual([4, false])
})
