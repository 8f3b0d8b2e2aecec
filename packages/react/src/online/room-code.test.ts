import { expect, test } from 'vitest'
import { readRoomCode } from './room-code.js'

test.each([
  'K7M0Q1XZ4B',
  'K7M0Q-1XZ4B',
  ' k7m0q 1xz4b\n',
  'k7moq–lxz4b.',
  '“K7MOQIXZ4B”',
  'Ｋ７Ｍ０Ｑ－１ＸＺ４Ｂ',
  '\ufeffK7M0Q\u200b1XZ4B',
  'https://example.com/games-world?room=K7M0Q1XZ4B&from=newsletter',
  'https://example.com/#/online/K7M0Q1XZ4B',
  'Come and play! The code is K7M0Q-1XZ4B: https://example.com/?room=K7M0Q1XZ4B.',
  '房间号K7M0Q-1XZ4B。',
])('%j is read as its code', (text) => {
  expect(readRoomCode(text)).toBe('K7M0Q1XZ4B')
})

test.each(['', 'K7M0Q-1XZ4', 'K7M0Q-1XZ4BB', 'https://example.com/', 'K7M0Q1XZ4B or 22222AAAAA'])(
  '%j holds no one code',
  (text) => expect(readRoomCode(text)).toBeNull(),
)
