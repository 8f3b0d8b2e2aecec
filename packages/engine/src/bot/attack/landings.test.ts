import { expect, test } from 'vitest'
import { createGame, guidelineRules, leagueRules, placements, reduce } from '../../index.js'
import { PIECES, SPINS } from '../../rules/piece.js'
import { seededDice } from '../../testing/recorded-play.js'
import { forEachLanding } from './landings.js'
import { searchRulesOf } from './search-rules.js'

/** Each set of cells with its best spin. */
function bestSpins(found) {
  const best = {}
  for (const { cells, spin } of found)
    best[cells.join(' ')] = Math.max(best[cells.join(' ')] ?? 0, spin)
  return best
}

test.each([
  ['guideline', guidelineRules],
  ['league', leagueRules],
  ['narrow league', { ...leagueRules, columns: 5 }],
  ['wide guideline', { ...guidelineRules, columns: 24 }],
])('under an open sky, the search reaches what placements does: %s', (_, rules) => {
  const { below } = seededDice(16)
  const { movements } = searchRulesOf(createGame({ rules }))
  for (let round = 0; round < 280; round++) {
    const rows = Array.from({ length: 1 + below(9) }, () =>
      Array.from({ length: rules.columns }, () => (below(100) < 42 ? 'X' : '.')).join(''),
    )
    const columns = Int32Array.from({ length: rules.columns }, (__, x) =>
      rows.reduce((mask, row, y) => mask | (row[x] === 'X' ? 1 << y : 0), 0),
    )
    const found = []
    forEachLanding(columns, movements[round % 7], {
      visit: (form, x, y, spin) =>
        found.push({ cells: form.cells.map(([dx, dy]) => [x + dx, y + dy]), spin }),
    })
    const game = reduce(createGame({ rules, board: rows.toReversed(), queue: PIECES[round % 7] }), {
      type: 'start',
    })
    const expected = placements(game).map(({ cells, spin }) => ({
      cells,
      spin: SPINS.indexOf(spin),
    }))
    expect(bestSpins(found), rows.toReversed().join('\n')).toEqual(bestSpins(expected))
    expect(found).toHaveLength(Object.keys(bestSpins(found)).length)
  }
})
