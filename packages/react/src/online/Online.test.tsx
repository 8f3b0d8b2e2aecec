import { act, fireEvent, render, screen } from '@testing-library/react'
import type { Member, RoomView, Update } from '@tetris/engine/online'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import {
  englishLabels,
  russianLabels,
  simplifiedChineseLabels,
  traditionalChineseLabels,
} from '../index.js'
import { Online, type OnlineProps } from './Online.js'

const CODE = 'K7M0Q1XZ4B'
const entry = vi.hoisted(() => ({ create: vi.fn(), joinById: vi.fn(), reconnect: vi.fn() }))
vi.mock('colyseus.js', () => ({
  Client: function Client() {
    return entry
  },
}))

/** The far end of a Colyseus room. */
function fakeRoom(secret = 'first') {
  const room = {
    roomId: CODE,
    reconnectionToken: `${CODE}:${secret}`,
    connection: { isOpen: true },
    sent: [] as unknown[],
    tell: vi.fn() as (update: Partial<Update>) => void,
    cut: () => {},
    leave: vi.fn(),
    removeAllListeners() {},
    onLeave: (listener: () => void) => (room.cut = () => act(listener)),
    onMessage(_: number, listener: (update: Update) => void) {
      room.tell = (update) => act(() => listener({ now: performance.now(), ...update }))
    },
    sendBytes: (_: number, bytes: Uint8Array) =>
      room.sent.push(JSON.parse(new TextDecoder().decode(bytes))),
  }
  return room
}

const member = (id: number, name: string): Member => ({
  id,
  name,
  botLevel: null,
  connected: true,
  ready: false,
  seated: true,
  wins: 0,
})
const members = [member(1, 'Ann'), member(2, '<i>Bob</i>')]
const lobby: RoomView = {
  phase: 'lobby',
  rules: 'league',
  firstTo: 2,
  host: 1,
  champion: null,
  members,
}
const match = (): Partial<Update> => ({
  room: { ...lobby, phase: 'match' },
  round: {
    id: 1,
    number: 1,
    rules: 'league',
    seed: 1,
    startsAt: performance.now() + 3000,
    players: members,
  },
})

async function wait(ms: number) {
  await act(() => vi.dynamicImportSettled())
  await act(() => vi.advanceTimersByTimeAsync(ms))
}

async function enter(props: Partial<OnlineProps> = {}) {
  const view = render(<Online server="http://localhost:2567" {...props} />, { wrapper: StrictMode })
  const [name] = screen.getAllByRole('textbox')
  fireEvent.change(name!, { target: { value: 'Bob' } })
  fireEvent.keyDown(name!, { key: 'Enter' })
  await wait(0)
  return view
}

async function enterLobby(props: Partial<OnlineProps> = {}) {
  const room = fakeRoom()
  entry.create.mockResolvedValue(room)
  entry.joinById.mockResolvedValue(room)
  const view = await enter(props)
  room.tell({ you: 2, room: lobby })
  return { ...view, room }
}

beforeEach(() => {
  vi.useFakeTimers()
  for (const way of Object.values(entry)) way.mockReset()
})

afterEach(() => {
  vi.useRealTimers()
  sessionStorage.clear()
})

test('it renders on a server, and asks nothing of the network until the player does', async () => {
  expect(renderToString(<Online server="/rooms" room={CODE} />)).toContain('K7M0Q-1XZ4B')
  render(<Online server="/rooms" room={CODE} />)
  await wait(1000)
  expect(entry.joinById).not.toHaveBeenCalled()
})

const REFUSALS = [
  ['full', 'onlineFull'],
  ['unknown', 'onlineUnknown'],
  ['version', 'onlineVersion'],
  ['Failed to fetch', 'onlineUnreachable'],
] as const

test.each(
  [englishLabels, russianLabels, simplifiedChineseLabels, traditionalChineseLabels].flatMap(
    (labels) => REFUSALS.map(([error, word]) => [error, labels[word], labels] as const),
  ),
)('the error "%s" reads "%s"', async (error, message, labels) => {
  entry.joinById.mockRejectedValue(new Error(error))
  await enter({ room: CODE, labels })
  expect(screen.getByRole('alert')).toHaveTextContent(message)
})

test('a server that never answers is given up after ten seconds', async () => {
  entry.create.mockReturnValue(new Promise(() => {}))
  await enter()
  expect(screen.getByRole('status')).toHaveTextContent('Connecting…')
  await wait(10_000)
  expect(screen.getByRole('alert')).toHaveTextContent('does not answer')
})

test('the lobby has the link, shows names as text, and gives a guest none of the host’s powers', async () => {
  const onRoomChange = vi.fn()
  const { room } = await enterLobby({ onRoomChange, link: (code) => `https://example.com/${code}` })
  expect(screen.getByLabelText('Link to this room')).toHaveValue(`https://example.com/${CODE}`)
  expect(screen.getByText('<i>Bob</i>')).toBeInTheDocument()
  expect(screen.getByLabelText('Rules')).toBeDisabled()
  expect(screen.queryByText('Add a bot')).toBeNull()
  fireEvent.click(screen.getByText('Leave'))
  expect(room.leave).toHaveBeenCalledWith(true)
  expect(onRoomChange.mock.calls).toEqual([[CODE], [null]])
  expect(sessionStorage).toHaveLength(0)
})

test('another `room` leaves this one', async () => {
  const { room, rerender } = await enterLobby({ room: CODE })
  rerender(<Online server="http://localhost:2567" room="22222AAAAA" />)
  expect(room.leave).toHaveBeenCalledWith(true)
  expect(screen.getByText(/22222-AAAAA/)).toBeInTheDocument()
})

test('a dropped line is tried for 30 seconds, and then given up', async () => {
  const { room } = await enterLobby()
  entry.reconnect.mockRejectedValue(new Error('Failed to fetch'))
  room.cut()
  await wait(29_000)
  expect(screen.getByRole('status')).toHaveTextContent('Reconnecting…')
  expect(entry.reconnect).toHaveBeenLastCalledWith(`${CODE}:first`)
  await wait(2000)
  expect(screen.getByRole('alert')).toHaveTextContent('The connection was lost')
})

test('a key moves the piece before the server has heard of it, after the handling is sent', async () => {
  const { room, container } = await enterLobby({ handling: { repeatDelayMs: 80 } })
  room.tell(match())
  await wait(3200)
  const root = container.querySelector('[data-tetris]')!
  fireEvent.keyDown(root, { key: ' ', code: 'Space' })
  expect(container.querySelectorAll('[data-own] .ttr-field [data-state=locked]')).toHaveLength(4)
  fireEvent.keyDown(root, { key: 'p', code: 'KeyP' })
  await wait(200)
  expect(root).toHaveAttribute('data-status', 'playing')
  expect(room.sent.flatMap((message) => (message as { steps: unknown[] }).steps)).toEqual([
    [0, 'handling', { repeatDelayMs: 80 }],
    [expect.any(Number), 3],
  ])
})
