import { median } from './measure.js'

export interface Target {
  readonly text: string
  readonly met: boolean
}

export interface Row {
  readonly what: string
  readonly figure: string
  /** Left out where a figure only gives context. */
  readonly target?: Target
}

/** One table of the report. To add one, list it in `main.ts`. */
export interface Section {
  readonly title: string
  readonly method: string
  readonly run: () => Row[] | Promise<Row[]>
}

/** Three significant digits, or every digit of the whole part. */
export function format(value: number): string {
  const digits =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
  return value.toLocaleString('en-GB', digits)
}

export function summarize(samples: readonly number[], unit: string): string {
  const range = `${format(Math.min(...samples))}–${format(Math.max(...samples))}`
  return `${format(median(samples))} ${unit} (${range})`
}

export function atLeast(value: number, limit: number, unit: string): Target {
  return { text: `at least ${format(limit)} ${unit}`, met: value >= limit }
}

export function atMost(value: number, limit: number, unit: string): Target {
  return { text: `at most ${format(limit)} ${unit}`, met: value <= limit }
}

export function under(value: number, limit: number, unit: string): Target {
  return { text: `under ${format(limit)} ${unit}`, met: value < limit }
}

/** Divides round by round, so that a slow spell of the machine cancels out. */
export function ratioRow(
  what: string,
  [above, below]: readonly [readonly number[], readonly number[]],
  check: typeof atLeast,
  limit: number,
): Row {
  const ratios = above.map((value, round) => value / below[round]!)
  return { what, figure: summarize(ratios, '×'), target: check(median(ratios), limit, '×') }
}

/** As a Markdown table. */
export function printRows(rows: readonly Row[]): void {
  const header = ['what', 'figure', 'target', 'result']
  const body = rows.map(({ what, figure, target }) =>
    target ? [what, figure, target.text, target.met ? 'pass' : 'MISS'] : [what, figure, '', ''],
  )
  const widths = header.map((title, column) =>
    Math.max(title.length, ...body.map((cells) => cells[column]!.length)),
  )
  for (const cells of [header, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
  }
}
