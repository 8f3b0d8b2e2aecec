import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { builtExports } from './built-exports.js'

const listed = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'))
// Frozen when that version was released. The second lists only what was added.
const first = listed('exports/1.0.json')
const added = listed('exports/1.1.json')
const built = await builtExports()

test.each(Object.keys({ ...first, ...added, ...built }))(
  '%s exports what it promises, and no more',
  (entry) => {
    const promised = [...(first[entry] ?? []), ...(added[entry] ?? [])]
    expect(new Set(built[entry])).toEqual(new Set(promised))
  },
)

test.each(Object.keys(built).filter((entry) => entry.startsWith('@tetris/react')))(
  '%s is marked as client code',
  (entry) => {
    const file = `../packages/react/dist${entry.replace('@tetris/react', '')}/index.js`
    expect(readFileSync(new URL(file, import.meta.url), 'utf8')).toMatch(/^'use client'/)
  },
)
