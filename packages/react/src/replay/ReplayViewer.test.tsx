import { createGame, createRecorder } from '@tetris/engine'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { ReplayViewer } from '../index.js'
import { figure, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

/** Shows a replay of one piece a second for five seconds. */
function view(props?) {
  const recorder = createRecorder(createGame())
  recorder.dispatch({ type: 'start' })
  for (let piece = 0; piece < 5; piece++) {
    recorder.dispatch({ type: 'tick', ms: 1000 })
    recorder.dispatch({ type: 'hardDrop' })
  }
  render(<ReplayViewer replay={recorder.replay()} scoreboard={['pieces']} {...props} />)
  return () => figure(document.body, 'pieces')
}

const click = (name) => fireEvent.click(screen.getByRole('button', { name }))

test('waits, plays, and pauses', () => {
  const pieces = view()
  expect(vi.getTimerCount()).toBe(0)
  click('Play')
  wait(2500)
  click('Pause')
  wait(2500)
  expect([pieces(), vi.getTimerCount()]).toEqual(['2', 0])
})

test('plays at a chosen speed, stops at the end, and starts again from the beginning', () => {
  const pieces = view({ autoPlay: true })
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: '4' } })
  wait(1100)
  expect(pieces()).toBe('4')
  wait(1000)
  expect([pieces(), vi.getTimerCount()]).toEqual(['5', 0])
  click('Play')
  expect(pieces()).toBe('0')
})

test('scrubs both ways', () => {
  const pieces = view()
  const seek = (tenths) => {
    fireEvent.change(screen.getByRole('slider'), { target: { value: tenths } })
    return pieces()
  }
  expect([50, 9, 30].map(seek)).toEqual(['5', '0', '3'])
  expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', '0:03')
})
