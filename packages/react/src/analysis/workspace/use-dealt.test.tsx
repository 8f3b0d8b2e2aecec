import { render } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { tap } from '../../testing/play.js'
import { AnalysisBoard, OpenerTrainer } from '../index.js'

afterEach(() => void vi.restoreAllMocks())

const piecesIn = (container) =>
  [...container.querySelectorAll('.ttr-workspace-stage [data-state=preview]')]
    .map(({ dataset }) => dataset.cell)
    .join('')

describe.each([
  ['<AnalysisBoard>', (props) => <AnalysisBoard defaultMode="play" {...props} />],
  ['<OpenerTrainer>', (props) => <OpenerTrainer {...props} />],
])('%s', (_, element) => {
  /** The pieces to come on a visit, on which `Math.random` gives `luck`. */
  function visit(luck, props, hydrate = false) {
    const page = <StrictMode>{element({ autoFocus: true, ...props })}</StrictMode>
    const container = document.body.appendChild(document.createElement('div'))
    if (hydrate) container.innerHTML = renderToString(page)
    vi.spyOn(Math, 'random').mockReturnValue(luck)
    const onRecoverableError = vi.fn()
    const { rerender, unmount } = render(page, { container, hydrate, onRecoverableError })
    expect(onRecoverableError).not.toHaveBeenCalled()
    vi.spyOn(Math, 'random').mockReturnValue(0.99)
    rerender(<StrictMode>{element({ autoFocus: true, ...props })}</StrictMode>)
    const pieces = piecesIn(container)
    tap(' ')
    expect(container.querySelectorAll('.ttr-workspace-stage [data-state=locked]')).toHaveLength(4)
    unmount()
    return pieces
  }

  test('deals other pieces on each visit, unless it has a seed', () => {
    expect(visit(0.25)).not.toBe(visit(0.5))
    expect(visit(0.25, { seed: 0 })).toBe(visit(0.5, { seed: 0 }))
  })

  test('hydrates what a server rendered, and then deals as it would have without one', () => {
    const complain = vi.spyOn(console, 'error')
    expect(visit(0.25, {}, true)).toBe(visit(0.25))
    expect(visit(0.25, { seed: 7 }, true)).toBe(visit(0.5, { seed: 7 }))
    expect(complain).not.toHaveBeenCalled()
  })
})
