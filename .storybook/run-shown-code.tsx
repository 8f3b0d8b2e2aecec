// After each story's test, its "Show code" is saved as a file, compiled, and mounted twice on a
// plain page under StrictMode, as on a site that copied it.
import { StrictMode, type ComponentType } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { SNIPPET_RENDERED } from 'storybook/internal/docs-tools'
import { addons } from 'storybook/preview-api'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { commands } from 'vitest/browser'

const alreadyRun = new Set<string>()
let shown: { id: string; source: string } | undefined

beforeEach(() => {
  shown = undefined
  const note = (snippet: typeof shown): void => void (shown = snippet)
  addons.getChannel().on(SNIPPET_RENDERED, note)
  return () => addons.getChannel().off(SNIPPET_RENDERED, note)
})

async function compile(id: string, source: string): Promise<ComponentType> {
  const path = `test-results/shown-code/${id}.tsx`
  await commands.writeFile(path, source)
  const exported = (await import(/* @vite-ignore */ `/${path}`)) as Record<string, ComponentType>
  expect(Object.keys(exported), 'what the shown code exports').toHaveLength(1)
  return Object.values(exported)[0]!
}

/** A store at the top of a module would make the copies one game. */
async function expectSeparateGames([first, second]: HTMLCollection): Promise<void> {
  const start = first!.querySelector<HTMLElement>('[data-tetris-control="start"]')
  const statusOf = (copy: Element): string | undefined =>
    copy.querySelector<HTMLElement>('[data-tetris]')?.dataset.status
  if (!start || statusOf(second!) !== 'ready') return
  start.click()
  await vi.waitFor(() => expect(start).not.toBeInTheDocument(), 10_000)
  expect(statusOf(second!), 'the copy that was not started').toBe('ready')
}

/** The canvas shrinks a story to fit. A plain page would stretch a game that has no width. */
function expectNoStretching(page: HTMLElement): void {
  const widthIn = (place: Element | null): number =>
    place?.querySelector<HTMLElement>('.ttr-root')?.offsetWidth ?? 0
  if (widthIn(document.querySelector('.canvas')) > page.offsetWidth * 0.9) return
  expect(widthIn(page), 'the width of a copy').toBeLessThan(page.offsetWidth)
}

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail' || task.result?.state === 'skip') return
  const { id, source } = await vi.waitUntil(() => shown, 10_000)
  if (alreadyRun.has(source)) return
  alreadyRun.add(source)
  expect(source, 'the shown code').not.toMatch(/from '\./)
  const Example = await compile(id, source)
  const page = document.body.appendChild(document.createElement('div'))
  const errors = vi.spyOn(console, 'error')
  const root = createRoot(page)
  try {
    const copies = [1, 2].map((key) => (
      <div key={key}>
        <Example />
      </div>
    ))
    flushSync(() => root.render(<StrictMode>{copies}</StrictMode>))
    expect(page.querySelector('[class*="ttr-"]'), source).not.toBeNull()
    expectNoStretching(page)
    await expectSeparateGames(page.children)
    expect(errors.mock.calls, source).toEqual([])
  } finally {
    errors.mockRestore()
    root.unmount()
    page.remove()
  }
})
