import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { VARIABLES } from '../packages/react/src/stories/theme-variables.ts'
import { readDocs } from './read-docs.ts'

const source = new URL('../packages/react/src/', import.meta.url)
const textOf = (ending) =>
  readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(new URL(file, source), 'utf8'))
    .join('\n')

const docs = Object.fromEntries(
  Object.entries(readDocs()).flatMap(([name, { component }]) =>
    component ? [[name, component]] : [],
  ),
)
const components = Object.keys(docs)

test.each(components)('%s has stories, a description, and one for each prop', (name) => {
  expect(textOf('.stories.tsx').match(/(?<=component: )\w+/g)).toContain(name)
  expect(docs[name].description).not.toBe('')
  expect(docs[name].props.filter((prop) => !prop.description)).toEqual([])
})

test('props include inherited ones, and leave out those of a div', () => {
  const names = docs.Tetris.props.map((prop) => prop.name)
  expect(names).toEqual(expect.arrayContaining(['onScore', 'seed', 'preset', 'autoFocus']))
  expect(names).not.toContain('className')
  expect(docs.PieceView.props.find((prop) => prop.name === 'piece')).toMatchObject({
    type: 'Piece',
    required: true,
  })
})

test('the theming page has every variable of the stylesheet', () => {
  const read = new Set(textOf('.css').match(/--tetris-[\w-]+/g))
  expect(new Set(Object.keys(VARIABLES))).toEqual(read)
})
