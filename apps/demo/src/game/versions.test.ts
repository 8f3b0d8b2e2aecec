import { defineRules } from '@tetris/engine'
import { expect, test } from 'vitest'
import { PRESETS, versionOf, VERSIONS } from './versions.js'

test.each(VERSIONS)('a variant of %s is recognised', (version) => {
  expect(versionOf(defineRules(PRESETS[version].rules, { gravity: null }))).toBe(version)
})
