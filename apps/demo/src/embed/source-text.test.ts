import { transformSync } from 'esbuild'
import { expect, test } from 'vitest'
import { attributes, element, gameModule } from './source-text.js'

/** The props that a compiler finds in the written element. */
function compiled(props) {
  const source = element('game', attributes(props))
  const { code } = transformSync(source, { loader: 'jsx', jsxFactory: 'propsOf' })
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function('propsOf', `return ${code}`)((_, found) => found)
}

test.each(['DT Cannon', 'a"b', 'x" hidden="', 'R&amp;D', "O'Neil", 'a\\b', 'two\n lines', '{}<>'])(
  'the text %j stays text, as a prop and inside one',
  (text) => {
    const props = { name: text, names: [text] }
    expect(compiled(props)).toEqual(props)
  },
)

test('a module with a hook or a constant is marked for the client, and a plain one is not', () => {
  const firstLine = (parts) =>
    gameModule({ imports: {}, game: '<Tetris />', ...parts }).split('\n')[0]
  expect(firstLine({ hooks: ['useId()'] })).toBe("'use client'")
  expect(firstLine({ constants: ['const { rules } = nesPreset'] })).toBe("'use client'")
  expect(firstLine({})).toMatch(/^import/)
})
