import { reviewGame } from '@tetris/engine/review'
import { act, fireEvent, render, within } from '@testing-library/react'
import { gameStats } from '@tetris/engine'
import { Activity, StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import {
  englishLabels,
  russianLabels,
  simplifiedChineseLabels,
  traditionalChineseLabels,
} from '../index.js'
import { createNetwork } from '../testing/fake-network.js'
import { Online, type OnlineProps } from './Online.js'

const CODE = 'K7M0Q1XZ40'
let network: ReturnType<typeof createNetwork>
vi.mock('colyseus.js', () => ({
  Client: function Client() {
    return network.client
  },
}))

async function wait(ms: number) {
  await act(() => vi.dynamicImportSettled())
  await act(() => vi.advanceTimersByTimeAsync(ms))
}

/** Each name has a server address, and so storage, of its own. */
async function open(name: string, first: Partial<OnlineProps> = {}) {
  const page = (props: Partial<OnlineProps>, mode: 'visible' | 'hidden' = 'visible') => (
    <Activity mode={mode}>
      <Online server={`/${name}`} name={name} {...first} {...props} />
    </Activity>
  )
  const { container, rerender, unmount } = render(page({}), { wrapper: StrictMode })
  const view = within(container)
  await wait(200)
  return {
    ...view,
    container,
    unmount,
    async update(...call: Parameters<typeof page>) {
      rerender(page(...call))
      await wait(200)
    },
    async click(label: string) {
      fireEvent.click(view.getAllByRole('button', { name: label })[0]!)
      await wait(200)
    },
    async drop() {
      const root = container.querySelector('[data-tetris]')!
      fireEvent.keyDown(root, { key: ' ', code: 'Space' })
      fireEvent.keyUp(root, { key: ' ', code: 'Space' })
      await wait(100)
    },
    lockedCells: () =>
      container.querySelectorAll('[data-own] .ttr-field [data-state=locked]').length,
  }
}

async function inLobby(annsProps: Partial<OnlineProps> = {}) {
  const ann = await open('Ann', annsProps)
  await ann.click('Make a room')
  const bob = await open('Bob', { room: CODE })
  await bob.click('Join')
  return { ann, bob }
}

async function inRound(annsProps: Partial<OnlineProps> = {}) {
  const { ann, bob } = await inLobby(annsProps)
  for (const player of [ann, bob]) await player.click('I am ready')
  await wait(3200)
  return { ann, bob }
}

const seatOfAnn = () => network.rooms.get(CODE)!.round()!.seats[0]!
const annsPieces = () => gameStats(seatOfAnn().track.game).pieces

beforeEach(() => {
  vi.useFakeTimers()
  network = createNetwork()
})

afterEach(() => {
  vi.clearAllTimers()
  vi.useRealTimers()
  sessionStorage.clear()
  localStorage.clear()
})

test('it renders on a server, and without an invitation asks nothing of the network', async () => {
  expect(renderToString(<Online server="/rooms" room={CODE} />)).toContain('K7M0Q-1XZ40')
  await open('Ann')
  expect(network.greetings).toEqual([])
})

const REFUSALS = [
  ['denied', 'onlineDenied'],
  ['version', 'onlineVersion'],
  ['Failed to fetch', 'onlineUnreachable'],
] as const

test.each(
  [englishLabels, russianLabels, simplifiedChineseLabels, traditionalChineseLabels].flatMap(
    (labels) => REFUSALS.map(([error, word]) => [error, labels[word], labels] as const),
  ),
)('the error "%s" reads "%s"', async (error, message, labels) => {
  network.refusal = error
  const ann = await open('Ann', { room: CODE, labels })
  expect(ann.getByRole('alert')).toHaveTextContent(message)
})

test('a server that never answers is given up after ten seconds', async () => {
  const ann = await open('Ann')
  network.stall()
  await ann.click('Make a room')
  expect(ann.getByRole('status')).toHaveTextContent('Connecting…')
  await wait(10_000)
  expect(ann.getByRole('alert')).toHaveTextContent('does not answer')
})

test('a dead link is called dead at once, and a good one after it is not', async () => {
  const bob = await open('Bob', { room: '22222AAAAA' })
  expect(bob.getByRole('alert')).toHaveTextContent('There is no such room')
  expect(bob.queryByText(/invited/)).toBeNull()
  await bob.update({ room: network.openRoom('player') })
  expect(bob.queryByRole('alert')).toBeNull()
  expect(bob.getByText('You are invited to room K7M0Q-1XZ40.')).toBeInTheDocument()
})

test('a typed name is shown as text, and a guest has none of the host’s powers', async () => {
  const onRoomChange = vi.fn()
  const ann = await open('Ann', { onRoomChange, link: (code) => `https://example.com/${code}` })
  await ann.click('Make a room')
  expect(ann.getByLabelText('Link to this room')).toHaveValue(`https://example.com/${CODE}`)
  const bob = await open('Bob', { name: undefined, room: CODE })
  fireEvent.change(bob.getByLabelText('Your name'), { target: { value: '<i>Bob</i>' } })
  await bob.click('Just watch')
  expect(ann.getAllByRole('listitem')[1]).toHaveTextContent('<i>Bob</i>Watching')
  expect(bob.getByLabelText('Rules')).toBeDisabled()
  expect(bob.queryByText('Add a bot')).toBeNull()

  await ann.click('Leave')
  expect(onRoomChange.mock.calls).toEqual([[CODE], [null]])
  expect(bob.getByText('Ann left the room. You are the host now.')).toBeInTheDocument()
})

test('another `room` leaves this one', async () => {
  const { ann, bob } = await inLobby()
  await bob.update({ room: '22222AAAAA' })
  expect(ann.getAllByRole('listitem')).toHaveLength(1)
})

test('the latest token is sent when the player comes back', async () => {
  const { ann } = await inLobby({ token: 'first' })
  await ann.update({ token: 'renewed' })
  network.cut()
  await wait(500)
  expect(network.greetings.filter(({ token }) => token).map(({ token }) => token)).toEqual([
    'first',
    'renewed',
  ])
})

test('a lobby is tried for ten minutes, and then given up', async () => {
  const ann = await open('Ann')
  await ann.click('Make a room')
  network.refusal = 'Failed to fetch'
  network.cut()
  await wait(595_000)
  expect(ann.getByRole('status')).toHaveTextContent('Reconnecting…')
  await wait(10_000)
  expect(ann.getByRole('alert')).toHaveTextContent('The connection was lost')
})

test('a key moves the piece before the server has heard of it, after the handling is sent', async () => {
  const { ann } = await inRound({ handling: { repeatDelayMs: 80 } })
  network.stall()
  await ann.drop()
  expect([ann.lockedCells(), annsPieces()]).toEqual([4, 0])
  expect(seatOfAnn().steps).toEqual([[0, 'handling', { repeatDelayMs: 80 }]])
})

test.each([3000, 10_000])(
  'a stall of %i ms is told within a second, and undoes nothing',
  async (ms) => {
    const { ann } = await inRound()
    network.stall()
    for (let drops = 0; drops < 3; drops++) await ann.drop()
    await wait(650)
    expect(ann.getByRole('alert')).toHaveTextContent(/gone quiet.*keys are off/)
    await ann.drop()
    await wait(ms - 1050)
    network.flow()
    await wait(1000)
    expect([ann.lockedCells(), annsPieces()]).toEqual([12, 3])
    expect(ann.queryByRole('alert')).toBeNull()
    await ann.drop()
    expect(ann.lockedCells()).toBe(16)
  },
)

test('moves that a longer stall does undo are explained', async () => {
  const { ann } = await inRound()
  network.stall()
  for (let drops = 0; drops < 3; drops++) await ann.drop()
  await wait(16_000)
  network.flow()
  await wait(1000)
  expect(ann.getByText(/were undone/)).toBeInTheDocument()
  expect(annsPieces()).toBeLessThan(3)
  expect(ann.lockedCells()).toBe(4 * annsPieces())
})

test('the seat comes back after two drops, after hiding, and in a new tab', async () => {
  const { ann, bob } = await inRound()
  await ann.drop()
  await wait(200)
  network.cut()
  await wait(25)
  network.cut()
  await wait(1000)
  await ann.update({}, 'hidden')
  expect(bob.getByText(/Ann is offline/)).toBeInTheDocument()
  await ann.update({})
  await wait(500)
  await ann.drop()
  await wait(200)
  ann.unmount()
  sessionStorage.clear()
  const newTab = await open('Ann', { room: CODE })
  await wait(500)
  await newTab.drop()
  await wait(200)
  expect([newTab.lockedCells(), annsPieces()]).toEqual([12, 3])
})

test('leaving a round asks first, and the rival is told why the match ended', async () => {
  const onMatchOver = vi.fn()
  const { ann, bob } = await inRound({ onMatchOver })
  while (bob.container.querySelector('[data-status=playing]')) await bob.drop()
  await wait(500)
  expect(ann.getByText('Next round in 4')).toBeInTheDocument()
  await bob.click('Leave')
  await bob.click('Stay')
  await bob.click('Leave')
  expect(onMatchOver).not.toHaveBeenCalled()
  await bob.click('Leave')
  await wait(4500)
  expect(ann.container.querySelector('.ttr-room-result')).toHaveTextContent(
    'Ann winsBob left the match.Round 1',
  )
  network.cut()
  await wait(1000)
  expect(onMatchOver.mock.calls).toMatchObject([
    [{ code: CODE, reason: 'forfeit', winner: { name: 'Ann', isYou: true, wins: 1 } }],
  ])
  await ann.click('Round 1')
  expect(ann.getByRole('group', { name: 'Bob' })).toBeInTheDocument()
})

test('the replay of a round of teams marks the teams, and names the one that won', async () => {
  const { ann, bob } = await inLobby()
  const eve = await open('Eve', { room: CODE })
  await eve.click('Join')
  const choose = async (label: string, value: string) => {
    fireEvent.change(ann.getByLabelText(label), { target: { value } })
    await wait(200)
  }
  await choose(englishLabels.onlineSides, 'true')
  await choose(englishLabels.onlineFirstTo, '1')
  for (const [name, team] of Object.entries({ Ann: '0', Bob: '1', Eve: '0' })) {
    await choose(englishLabels.onlineTeamOf.replace('{name}', name), team)
  }
  for (const player of [ann, bob, eve]) await player.click('I am ready')
  await wait(3200)
  while (bob.container.querySelector('[data-status=playing]')) await bob.drop()
  await wait(6000)
  await ann.click('Round 1')
  const teams = ['Ann', 'Bob', 'Eve'].map((name) => ann.getByRole('group', { name }).dataset.team)
  expect(teams).toEqual(['0', '1', '0'])
  fireEvent.change(ann.getByRole('slider'), { target: { value: 1e6 } })
  expect(ann.container.querySelector('[data-ending]')).toHaveTextContent('Team 1 wins')
})

test('with `review`, the lobby opens the last match on the own seat', async () => {
  const review = vi.fn(() => null)
  const { ann, bob } = await inRound({ review })
  while (bob.container.querySelector('[data-status=playing]')) await bob.drop()
  await wait(500)
  await bob.click('Leave')
  await bob.click('Leave')
  await wait(5500)
  await ann.click('Review')
  const [{ replay, names, defaultSeat }] = review.mock.lastCall
  expect(names[defaultSeat]).toBe('Ann')
  const placed = replay[0].map((seat) => reviewGame(seat).pieces.length > 5)
  expect(placed).toEqual(names.map((name) => name === 'Bob'))
  await ann.click('Back to the room')
  expect(ann.container.querySelector('.ttr-room-result')).toBeInTheDocument()
})

test('quick play pairs two at one press each, and offers a bot to a third', async () => {
  const players = []
  for (const name of ['Ann', 'Bob', 'Eve']) {
    players.push(await open(name, { quickPlay: true, name: name === 'Bob' ? undefined : name }))
    await players.at(-1)!.click('Quick play')
  }
  const [ann, , eve] = players
  expect(ann.getByRole('group', { name: 'Guest' })).toBeInTheDocument()
  expect(eve.getByRole('status')).toHaveTextContent('Looking for a rival…')
  await wait(10_000)
  await eve.click('Play a bot')
  expect(eve.getByRole('group', { name: 'Bot' })).toBeInTheDocument()
})
