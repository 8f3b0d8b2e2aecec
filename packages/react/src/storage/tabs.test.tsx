// No tab overwrites progress that it has not shown.
import { gameStats } from '@tetris/engine'
import { fireEvent, within } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { AutoSave, readSavedGames } from '../index.js'
import { mount, wait, withFakeClock } from '../testing/play.js'

withFakeClock()
beforeEach(() => localStorage.clear())

const drops = (count) => Array(count).fill('hardDrop')

/** The pieces of each saved game; negative for one that is displaced. */
const saved = () =>
  readSavedGames('site')
    .map(({ game, isDisplaced }) => gameStats(game).pieces * (isDisplaced ? -1 : 1))
    .sort((a, b) => b - a)

/** A browser tells the other tabs of each write. Until then, a tab is as one that was frozen. */
function tellTabs() {
  for (const key of Object.keys(localStorage))
    fireEvent(window, new StorageEvent('storage', { key }))
}

/** `play` takes the types of actions, and numbers of milliseconds to wait. */
function tab(options?) {
  const autoSave = <AutoSave storageKey="site" />
  const mounted = mount({ seed: undefined, ...options }, { pauseOnBlur: false }, autoSave)
  return {
    ...mounted,
    shows: () => [mounted.game().status, gameStats(mounted.game()).pieces],
    notice: () => within(mounted.container).queryByRole('alert')?.textContent,
    click: (name) => fireEvent.click(within(mounted.container).getByRole('button', { name })),
    play: (...steps) => {
      for (const step of steps) {
        if (typeof step === 'number') wait(step)
        else mounted.dispatch({ type: step })
      }
    },
  }
}

/** The first has an old copy of the second's game. */
function twoTabs(options?) {
  const a = tab(options)
  a.play('start', 100, 'hardDrop', 'pause')
  const b = tab(options)
  b.play('resume', 100, ...drops(5), 'pause', 100)
  return [a, b]
}

test('a tab that is ready, or paused on an old copy, takes up the newer game', () => {
  const ready = tab()
  const [stale] = twoTabs()
  tellTabs()
  expect([ready.shows(), stale.shows(), saved()]).toEqual([['paused', 6], ['paused', 6], [6]])
  ready.play('resume', 'hardDrop', 'pause')
  expect(saved()).toEqual([7])
})

test('a restart before a move is made in a game that was taken up keeps that game', () => {
  const [a] = twoTabs()
  tellTabs()
  a.play('restart', 'pause')
  expect(saved()).toEqual([0, -6])
})

test('a tab that hears of a displaced copy of its own game leaves it there', () => {
  twoTabs()
  const [[key, text]] = Object.entries(localStorage)
  localStorage[`${key}:copy`] = text
  tellTabs()
  expect(saved()).toEqual([6, -6])
})

test('a tab in play is left alone', () => {
  const [a] = twoTabs()
  a.play('resume')
  tellTabs()
  expect(a.shows()).toEqual(['playing', 1])
})

test('a start in a tab that never heard of a game displaces it, and offers it', () => {
  const unaware = tab()
  const other = tab()
  other.play('start', ...drops(4), 'pause', 100)
  other.unmount()
  unaware.play('start', ...drops(2), 'pause')
  expect([saved(), unaware.notice()]).toEqual([[2, -4], expect.stringMatching(/Another game/)])
  unaware.click('Open it')
  expect([saved(), unaware.shows()]).toEqual([
    [4, -2],
    ['paused', 4],
  ])
  const later = tab()
  later.click('Discard it')
  expect([saved(), later.notice()]).toEqual([[4], undefined])
})

test.each([{}, { seed: 5 }])('a restart on an old copy keeps the newer game: %j', (options) => {
  const [a] = twoTabs(options)
  a.play('restart', 'moveLeft', 'hardDrop', 'pause')
  expect(saved()).toEqual([1, -6])
})

test('two tabs that play on from one game keep one entry each, however often they take turns', () => {
  const [a, b] = twoTabs()
  a.play('resume', 'moveLeft', 'hardDrop', 'pause', 100)
  b.play('resume', 'hardDrop', 'pause', 100)
  a.play('resume', 'hardDrop', 'pause', 100)
  expect(saved()).toEqual([3, -7])
})

test.each([3000, 30_000])('an old copy left to fall for %i ms gives way at its pause', (ms) => {
  const [a] = twoTabs()
  a.play('resume', ms, 'pause')
  expect([saved(), a.shows(), a.notice()]).toEqual([[6], ['paused', 6], undefined])
})

test('play that was never saved is kept beside later play', () => {
  const a = tab()
  a.play('start', 'moveLeft', 'hardDrop', 100)
  const b = tab()
  b.play('resume', ...drops(2), 'pause', 100)
  a.unmount()
  expect(saved()).toEqual([2, -1])
})

test("a game that ends unattended does not delete another tab's", () => {
  const [a] = twoTabs()
  a.play('resume', 300_000)
  expect([a.game().status, saved()]).toEqual(['over', [6]])
})

test('with no room to keep the other game, it is not written over', () => {
  const [a] = twoTabs()
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    if (!(key in this)) throw new DOMException('', 'QuotaExceededError')
    this[key] = value
  })
  a.play('restart', 'hardDrop', 'pause')
  expect([saved(), a.shows(), a.notice()]).toEqual([
    [6],
    ['paused', 1],
    'This game cannot be saved.',
  ])
})
