// A typed board's lines, less what people put around a row: quoting, a number, walls, brackets.
import { checkSize, invalidData, INVISIBLE } from './text.js'

export const MOST_ROWS = 60
/** No row, however it is numbered and bordered, nor any title comes near this. */
const LONGEST_LINE = 1000

/** It follows some emoji. */
const SELECTOR = /\uFE0E|\uFE0F/g
/** A fence alone, or with the name of a language, which no row could be. */
const FENCE = /^\s*(?:```|~~~)\s*(?:\w{0,3}|[a-z]*[a-fhkmnp-ruvwy][a-z]*)\s*$/
const QUOTING = /^ *(?:> *)+|^\s*`+|`+\s*$/g
/** A row in a program's list, when another follows it on the line. */
const LISTED_ROW = /(["'][^"',]{4,}["'],|\],)\s*(?=["'[])/g
/** Before or after a row. Ones and zeros with gaps are cells. */
const ROW_NUMBER =
  /^(?![01](?:\s+[01])+$)(?:(\d\d?)(?:[:.)]?\s+|[:),;]|(?=\|))(.*)|(.*[\s|])(\d\d?))$/
const ENCLOSED = /^\|(.*)\|$|^\[*["'“‘]([^"']*)["'”’],?\]*[,;]?$|^\[\[?(.*?)\]\]?[,;]?$/

export interface Line {
  /** From 1. */
  readonly number: number
  readonly whole: string
  /** What is left for cells. */
  readonly text: string
  readonly rowNumber: number | undefined
  /** Whether both ends of the row are marked, so that the spaces between them can be counted. */
  readonly isEnclosed: boolean
  /** Its cells if it is delimited, as a table's row is. The first may be the row's number. */
  readonly fields: readonly string[] | undefined
}

/** Refuses a line at the last of `marks`, which stand in it in this order. */
export function refuseAt(line: Line, problem: string, marks: readonly string[] = []): never {
  const { number, whole, text } = line
  let at = whole.indexOf(text)
  marks.forEach((mark, index) => {
    at = Math.max(at, whole.indexOf(mark, at + (marks[index - 1]?.length ?? 0)))
  })
  const column = Array.from(whole.slice(0, at)).length + 1
  return invalidData(`board line ${number}, column ${column}: ${problem}`)
}

/** A cell is one mark, so quotes never hide a delimiter. A lone one is part of the row's quoting. */
function fieldsOf(text: string): string[] | undefined {
  const isMark = (field: string, index: number): boolean =>
    /^[^"]?$/u.test(field) || (index === 0 && /^\d\d$/.test(field))
  return ['\t', ',', ';', '|']
    .map((delimiter) => text.split(delimiter))
    .map((fields) =>
      fields.map((field) =>
        field
          .trim()
          .replace(/^(["'])(.*)\1$/, '$2')
          .trim(),
      ),
    )
    .find((fields) => fields.length >= 4 && fields.every(isMark))
}

function lineOf(number: number, whole: string, item: string): Line {
  const bare = item.trim()
  // Tabs at either end of a table's row are its blank cells.
  const fields = bare.startsWith('|') ? undefined : fieldsOf(item)
  const [, before, rest, start, after] = (!fields && ROW_NUMBER.exec(bare)) || []
  const row = rest ?? start?.trimEnd() ?? bare
  const enclosed = fields ? undefined : ENCLOSED.exec(row)?.slice(1).join('')
  const text = enclosed ?? (fields ? row : row.replace(/^\||\|$/, ''))
  const rowNumber = (before ?? after) === undefined ? undefined : Number(before ?? after)
  const isEnclosed = enclosed !== undefined
  return { number, whole, text, rowNumber, isEnclosed, fields: fields ?? fieldsOf(text) }
}

/** Takes a table's first column for row numbers, unless it could be ones and zeros. */
function withNumberColumn(lines: readonly Line[]): Line[] {
  const table = lines.flatMap(({ fields }) => (/\d/.test(fields?.[0] ?? '') ? [fields!] : []))
  const hasCorner = lines.some(({ whole }) => /^"*[,;\t]"?(?:A\W+B|0\W+1\W+2|1\W+2)/i.test(whole))
  const isNumbered = hasCorner || table.flat().some((field) => !/^[01]?$/.test(field))
  return lines.map((line) =>
    isNumbered && table.includes(line.fields!)
      ? { ...line, rowNumber: Number(line.fields![0]), fields: line.fields!.slice(1) }
      : line,
  )
}

/** Every line that is neither blank nor a code fence, with full-width forms made plain. */
export function linesOf(source: string): Line[] {
  const lines = source.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((typed, index) => {
    const items = /^\s*\[/.test(typed) ? typed.replace(LISTED_ROW, '$1\n').split('\n') : [typed]
    const plain = items.map((item) => {
      checkSize(`board line ${index + 1}`, item.length, LONGEST_LINE, 'characters')
      const normal = item.replace(INVISIBLE, '').replace(SELECTOR, '').normalize('NFKC')
      // One ligature can become eighteen letters.
      checkSize(`board line ${index + 1}`, normal.length, LONGEST_LINE, 'characters')
      return normal.replace(/[│┃║]/g, '|')
    })
    return plain
      .filter((item) => /\S|\t{3}/.test(item) && !FENCE.test(item))
      .map((item) => ({ number: index + 1, plain, item: item.replace(QUOTING, '') }))
  })
  checkSize('board', lines.length, 2 * MOST_ROWS, 'lines')
  const read = lines.map(({ number, plain, item }) => lineOf(number, plain.join(''), item))
  return withNumberColumn(read.filter((line) => line.text || line.fields))
}
