// @vitest-environment node
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import * as tetris from './index.js'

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
