// Runs recipes as they are printed, in the cases that their own last lines do not reach.
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGame, gameStats, parseGame, reduce, serializeGame } from '@tetris/engine'
import { guidelineRules, masterRules, nesRules } from '@tetris/engine'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { pages, root } from './pages.ts'

function recipeIn(page, holding) {
  const { markdown } = pages.find(({ path }) => path === page)!
  return markdown.match(/(?<=```ts\n)[^]*?(?=```)/g)!.find((code) => code.includes(holding))!
}

/** Each call runs the module anew. */
function run(source) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'tetris-recipe-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  fs.symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
  fs.writeFileSync(join(folder, 'recipe.ts'), source)
  return import(join(folder, 'recipe.ts'))
}

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

test.each(Object.entries({ guidelineRules, nesRules, masterRules }))(
  'under %s the agent has a move at every step, until the game is over',
  async (name, rules) => {
    vi.spyOn(console, 'log').mockImplementation(() => {})
    const recipe = recipeIn('docs/guides/bots.md', 'export function step')
    const { reset, step } = await run(recipe.replace('guidelineRules as', `${name} as`))
    let now = reset(3)
    expect(now.game.rules).toEqual(rules)
    for (let pieces = 1; !now.done; pieces++) {
      expect(now.mask).toContain(1)
      now = step(now.game, now.mask.indexOf(1))
      expect(gameStats(now.game).pieces).toBe(pieces)
    }
  },
)

describe('the recipe for `persist`', () => {
  const recipe = recipeIn('docs/reference/components.md', 'persist(creator')
  const entry = (state) => JSON.stringify({ state, version: 0 })
  const save = serializeGame(createGame())

  /** Opens the page and drops one piece. Gives the count of pieces in the game. */
  async function visit(stored) {
    const setItem = (key, text) => void (stored[key] = text)
    vi.stubGlobal('window', { localStorage: { getItem: (key) => stored[key] ?? null, setItem } })
    const { store } = await run(recipe)
    const { game, dispatch } = store.getState()
    dispatch({ type: game.status === 'paused' ? 'resume' : 'start' })
    dispatch({ type: 'hardDrop' })
    return gameStats(store.getState().game).pieces
  }

  test('brings a game back', async () => {
    const complain = vi.spyOn(console, 'error')
    const stored = {}
    expect([await visit(stored), await visit(stored)]).toEqual([1, 2])
    expect(Object.keys(stored)).toEqual(['tetris'])
    expect(complain).not.toHaveBeenCalled()
  })

  test('leaves a finished game behind, so that the options of today apply', async () => {
    const old = reduce(createGame({ rules: nesRules }), { type: 'start' })
    const over = reduce(old, { type: 'end', won: false })
    const stored = { tetris: entry(serializeGame(over)) }
    await visit(stored)
    expect(parseGame(JSON.parse(stored.tetris).state).rules).toEqual(guidelineRules)
  })

  test.each([
    ['a save that is cut short', { tetris: entry(save.slice(0, -9)) }],
    ['an entry that is cut short', { tetris: entry(save).slice(0, -9) }],
    ['something that is no text', { tetris: entry({ score: 900 }) }],
    ['two bad saves', { tetris: entry('?'), 'tetris-2': entry('!') }],
  ])('reports %s, leaves it as it is, and keeps the new game too', async (_, unreadable) => {
    const complain = vi.spyOn(console, 'error').mockImplementation(() => {})
    const stored = { ...unreadable }
    expect([await visit(stored), await visit(stored)]).toEqual([1, 2])
    expect(stored).toMatchObject(unreadable)
    expect(complain).toHaveBeenCalledWith(expect.any(Error))
  })
})
