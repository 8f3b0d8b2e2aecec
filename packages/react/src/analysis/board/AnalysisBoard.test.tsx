import { toFumen } from '@tetris/engine/fumen'
import { fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, test, vi } from 'vitest'
import { russianLabels } from '../../index.js'
import { drawnRows, keyDown, tap } from '../../testing/play.js'
import { AnalysisBoard, parsePosition } from '../index.js'

afterEach(() => void vi.unstubAllGlobals())

const GRACE = Array(4).fill('XXXXXX....')
const SLOW = { timeout: 30_000 }

function mount(defaultPosition, props?) {
  const onPositionChange = vi.fn()
  const { container } = render(
    <StrictMode>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus */}
      <AnalysisBoard {...{ defaultPosition, onPositionChange }} seed={0} autoFocus {...props} />
    </StrictMode>,
  )
  const position = () => onPositionChange.mock.lastCall?.[0]
  const stack = () =>
    drawnRows(container.querySelector('.ttr-workspace-stage'))
      .filter((row) => /[A-Z]/.test(row))
      .map((row) => row.replaceAll(':', '.'))
  return { container, position, stack, onPositionChange }
}

const click = (name) => fireEvent.click(screen.getByRole('button', { name }))
const type = (name, value) => fireEvent.change(screen.getByLabelText(name), { target: { value } })
const undo = () => keyDown('z', { ctrlKey: true })

test('the keys paint, erase and undo', () => {
  const { position } = mount(undefined)
  tap(' ', 'ArrowRight', 't', 'ArrowUp')
  keyDown('ArrowRight', { shiftKey: true })
  expect(position().board).toEqual(['.TT.......', 'XT........'])
  tap(' ', 'ArrowLeft', 'Delete')
  expect(position().board).toEqual(['XT........'])
  undo()
  expect(position().board).toEqual(['.T........', 'XT........'])
})

test('a quick drag paints every cell on its way as one step, and erases from its own colour', () => {
  const { container, position, onPositionChange } = mount(undefined)
  const field = screen.getByRole('application')
  field.setPointerCapture = () => {}
  container.querySelector('.ttr-well').getBoundingClientRect = () => new DOMRect(0, 0, 100, 200)
  function drag(from, to) {
    fireEvent.pointerDown(field, { clientX: from, clientY: 195 })
    fireEvent.pointerMove(field, { clientX: to, clientY: 195 })
    fireEvent.pointerUp(field)
  }
  drag(5, 65)
  expect(onPositionChange.mock.calls).toEqual([[{ board: ['XXXXXXX...'], queue: '' }]])
  drag(25, -400)
  expect(position().board).toEqual(['...XXXX...'])
})

test('the queue, the hold and the mirror; a typed word is one step, and a bad one stays', () => {
  const { position } = mount({ board: ['LLLS......'], queue: '' })
  for (const typed of ['s', 'sj', 'sjq']) type('Queue', typed)
  expect(screen.getByRole('alert')).toHaveTextContent('Use the letters')
  expect([screen.getByLabelText('Queue').value, position().queue]).toEqual(['sjq', 'SJ'])
  type('Hold', 'Z')
  click('Mirror')
  expect(position()).toEqual({ board: ['......ZJJJ'], queue: 'ZL', hold: 'S' })
  for (let step = 0; step < 3; step++) click('Undo')
  expect(position()).toEqual({ board: ['LLLS......'], queue: '' })
})

test('a restart can be undone, with all the history before it', () => {
  const { stack, position } = mount(
    { board: ['XX......XX'], queue: 'OOIJLSZTT' },
    { defaultMode: 'play', keys: { restart: ['r'] } },
  )
  tap(' ', 'c', ' ')
  const played = stack()
  expect(position()).toMatchObject({ hold: 'O', queue: 'JLSZTT' })
  tap('r', 'r')
  expect(stack()).toEqual(['XX......XX'])
  undo()
  expect(stack()).toEqual(played)
  undo()
  undo()
  expect(position()).toEqual({ board: ['....OO....', 'XX..OO..XX'], queue: 'OIJLSZTT' })
})

test('it shows the chance and three moves, plays one, and gives a hint', async () => {
  const { container, stack } = mount({ board: GRACE, queue: 'T' })
  expect(await screen.findByText('88.57%', {}, SLOW)).toBeVisible()
  type('Pattern', '*p9')
  expect(await screen.findByRole('alert', {}, SLOW)).toHaveTextContent('from 1 to 7')

  type('Board or fumen', `${'XXXXXXXXX.\n'.repeat(4)}Queue: IOS`)
  click('Set up')
  const best = await screen.findByRole('button', { name: /I in column 10/ }, SLOW)
  expect(container.querySelectorAll('.ttr-analysis-move').length).toBeGreaterThan(1)
  click('Hint')
  expect(await screen.findByText('Perfect clear in 1.', {}, SLOW)).toBeVisible()
  expect(best).not.toBeInTheDocument()
  fireEvent.click(await screen.findByRole('button', { name: /I in column 10/ }, SLOW))
  expect(stack()).toEqual([])
})

test('what is pasted and cannot be read stays in the box', () => {
  const { stack } = mount({ board: ['XXXX..XXXX'], queue: '' })
  fireEvent.paste(document.activeElement, { clipboardData: { getData: () => 'XXXX..XXXX\nXX?X' } })
  expect(screen.getByRole('alert')).toHaveTextContent('line 2')
  expect(screen.getByLabelText('Board or fumen')).toHaveValue('XXXX..XXXX\nXX?X')
  expect(stack()).toEqual(['XXXX..XXXX'])
})

test.each([
  { board: ['T.........', 'XXXX..XXXX'], queue: 'IOSZ', hold: 'T' },
  { board: ['XXXX..XXXX'], queue: '' },
])('the fumen and the text that it copies are read back: %j', async (position) => {
  const writeText = vi.fn()
  vi.stubGlobal('navigator', { clipboard: { writeText } })
  mount(position)
  click('Copy fumen')
  click('Copy text')
  await screen.findByText('Copied')
  expect(writeText.mock.calls.map(([text]) => parsePosition(text))).toEqual([position, position])
})

test('without a clipboard the text is shown, and another width has no fumen', async () => {
  mount({ board: ['XX..XX'], queue: 'O' })
  expect(screen.queryByRole('button', { name: 'Copy fumen' })).toBeNull()
  click('Copy text')
  expect(await screen.findByLabelText(/may not use the clipboard/)).toHaveValue('XX..XX\n#Q=[](O)')
})

test.each([
  ['a TETR.IO map', `${'_'.repeat(390)}####__####?ios?t`],
  [
    'a fumen in a link',
    `https://fumen.zui.jp/?${toFumen({ board: ['XXXX..XXXX'], comment: '#Q=[T](I)OS' })}`,
  ],
  ['rows over a quiz', '\uFEFF|####__####|\r\n#Q=[T](I)OS\r\n'],
])('%s is read with its pieces', (_, text) => {
  expect(parsePosition(text)).toEqual({ board: ['XXXX..XXXX'], queue: 'IOS', hold: 'T' })
})

test('it renders on a server, in the language given', () => {
  const page = <AnalysisBoard labels={russianLabels} defaultMode="play" />
  expect(renderToString(page)).toContain('Лучшие ходы бота')
  expect(renderToString(page)).toBe(renderToString(page))
})
