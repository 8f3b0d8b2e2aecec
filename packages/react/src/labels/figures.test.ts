import { expect, test } from 'vitest'
import { formatTime } from './figures.js'

test.each([
  [65_000, 'en', false, '1:05'],
  [59_999.9, 'en', false, '0:59'],
  [59_999.9, 'en', true, '0:59.999'],
  [3_605_040, 'ru', true, '60:05,040'],
  [65_000, 'fa', false, '۱:۰۵'],
  [65_250, 'ar-EG', true, '١:٠٥٫٢٥٠'],
])('%d ms in %s (exact: %s) is %s', (ms, locale, exact, expected) => {
  expect(formatTime(ms, locale, exact)).toBe(expected)
})
