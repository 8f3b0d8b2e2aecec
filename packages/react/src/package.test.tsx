// @vitest-environment node
import { readFileSync } from 'node:fs'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import * as tetris from './index.js'

test('exports exactly what it promises', () => {
  expect(Object.keys(tetris).sort()).toEqual(
    `AutoSave Board BoardView Bot DefaultLayout HoldPiece KeyLegend NextPiece PieceView ReplayViewer
    Scoreboard SoundEffects Tetris TouchControls Versus barePreset createTetrisStore defaultKeys
    englishLabels guidelinePreset keyCap keyName litePreset nesPreset readBestResults russianLabels
    simplifiedChineseLabels squaresPreset traditionalChineseLabels trianglesPreset useTetris`.split(
      /\s+/,
    ),
  )
})

test('is marked as client code', () => {
  expect(readFileSync(new URL('index.ts', import.meta.url), 'utf8')).toMatch(/^'use client'/)
})

test('renders on a server, the same each time and with no inline style', () => {
  const { Tetris, Versus, DefaultLayout, AutoSave, SoundEffects, Bot } = tetris
  const page = (
    <>
      <Tetris>
        <DefaultLayout />
        <AutoSave storageKey="site" />
        <SoundEffects />
        <Bot />
      </Tetris>
      <Versus />
    </>
  )
  const html = renderToString(page)
  expect(html).toContain('data-status="ready"')
  expect(html).not.toContain('style=')
  expect(renderToString(page)).toBe(html)
})
