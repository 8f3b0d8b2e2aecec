import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  createGame,
  defineRules,
  guidelineRules,
  parseBoard,
  printBoard,
  reduce,
} from '../index.js'
import { damaged, expectRefusal, seededDice, unlessRefused } from '../testing/recorded-play.js'

const ROWS = ['T.........', 'TT..SS.XXX', 'T..SS.XXXX']
const plain = ROWS.join('\n')
const eachRow = (form) => plain.replace(/.+/g, form)
const joinedBy = (gap) => ROWS.map((row) => row.split('').join(gap)).join('\n')
const inEmoji = (empty, garbage) =>
  plain.replace(/./g, (cell) => ({ T: '🟪', S: '🟩', X: garbage })[cell] ?? empty)
const NAMES = { '🟪': 'purple', '🟩': 'green', '⬛': 'black_large', '⬜': 'white_large' }
const inShortcodes = (text) => text.replace(/./gu, (emoji) => `:${NAMES[emoji]}_square:`)
const MAP = `${'_'.repeat(370)}t_________tt__ss_###t__ss_##@@`
const sample = readFileSync(new URL('samples/board.txt', import.meta.url), 'utf8')

test.each([
  ['plain', plain],
  ['the frozen sample', sample],
  ['underscores and lower case', plain.toLowerCase().replaceAll('.', '_')],
  ['# for garbage', plain.replaceAll('X', '#')],
  ['G for garbage', plain.replaceAll('X', 'G')],
  ['borders and a floor', `${plain.replace(/.+/g, '|$&|')}\n+----------+`],
  ['indentation and trailing space', plain.replace(/.+/g, '\t \u00A0$&  ')],
  ['CRLF and a byte-order mark', `\uFEFF${ROWS.join('\r\n')}\r\n`],
  ['CR', ROWS.join('\r')],
  ['blank lines', `\n\n${ROWS.join('\n \n')}\n\n`],
  ['a code fence', `\`\`\`text\n${plain}\n\`\`\``],
  ['a row on the line that opens a fence', `\`\`\`${plain}\`\`\``],
  ['a floor of underscores', `${plain}\n__________`],
  ['a lid and a floor of underscores', ` __________\n${eachRow('|$&|')}\n|__________|`],
  ['spaces between walls', `${eachRow('|$&|').replaceAll('.', ' ')}\n|__________|`],
  ['padding inside walls', eachRow('| $& |')],
  ['a drawn box', `┌──────────┐\n${eachRow('│$&│')}\n└──────────┘`],
  ['gaps', joinedBy(' ')],
  ['tabs', joinedBy('\t')],
  ['commas, with nothing for empty', joinedBy(',').replaceAll('.', '')],
  [
    "a spreadsheet's clipboard",
    `${joinedBy('\t').replaceAll('.', '').replaceAll('\n', '\r\n')}\r\n`,
  ],
  ['tabs, indented', joinedBy('\t').replace(/.+/g, '\t$&')],
  ['quoted CSV', joinedBy(',').replace(/[^,\n]/g, '"$&"')],
  [
    'quoted cells between spaced bars',
    joinedBy(',')
      .replace(/[^,\n]/g, '"$&"')
      .replaceAll(',', ' | '),
  ],
  [
    'quoted CSV with blanks',
    joinedBy(',')
      .replace(/[^,\n]/g, '"$&"')
      .replaceAll('.', ''),
  ],
  ['a comma after each row', joinedBy(',').replace(/.+/g, '$&,')],
  ...[',', ';', '\t'].flatMap((gap) =>
    ['.', ''].flatMap((empty) => {
      const rows = joinedBy(gap).replaceAll('.', empty).split('\n')
      const header = 'ABCDEFGHIJ'.split('').join(gap)
      const numbered = rows.map((row, y) => `${y + 9}${gap}${row}`)
      return [
        [header, ...rows],
        numbered,
        [gap + header, ...numbered],
        [`row${gap}${header}`, ...numbered],
        [`My board${gap.repeat(9)}`, gap.repeat(9), header, ...rows, gap.repeat(9), gap.repeat(9)],
      ].map((lines) => [JSON.stringify(lines), lines.join('\n')])
    }),
  ),
  ['bare commas among dotted rows', `,,,,,,,,,\n${joinedBy(',').replace('\n', '\n,,,,,,,,,\n')}`],
  ['a numbered column of whole rows', ROWS.map((row, y) => `${y + 1},"${row}"`).join('\n')],
  ['a list on one line', JSON.stringify(ROWS)],
  ["Python's list", `['${ROWS.join("', '")}']`],
  ['a list of lists', JSON.stringify(ROWS.map((row) => row.split('')))],
  ['shortcodes', inShortcodes(inEmoji('⬛', '⬜'))],
  ['a row of shortcodes above emoji', inEmoji('⬛', '⬜').replace(/.+/, inShortcodes)],
  ['a TETR.IO map', `${MAP}?t,i,o?s`],
  ['a map with no queue', `${MAP}\n`],
  ['a wrapped map', `\`${MAP.replace(/.{72}/g, '$&\n')}??\``],
  ['a table', joinedBy(' | ').replace(/.+/g, '| $& |').replaceAll('.', ' ')],
  ['dashes', plain.replaceAll('.', '-')],
  ['middle dots', plain.replaceAll('.', '·')],
  ['an ellipsis for three dots', plain.replaceAll('...', '…')],
  ['full-width forms', plain.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))],
  ['row numbers', ROWS.map((row, y) => `${10 - y} ${row}`).join('\n')],
  ['row numbers by a wall', ROWS.map((row, y) => `0${y}|${row}|`).join('\n')],
  ['row numbers after', ROWS.map((row, y) => `|${row}| ${3 - y}`).join('\n')],
  ['a numbered list', ROWS.map((row, y) => `${y + 1}. ${row}`).join('\n')],
  ['column numbers', `0123456789\n${plain}\n1 2 3 4 5 6 7 8 9 10`],
  ['a quotation', eachRow('> $&')],
  ['a list in a program', JSON.stringify(ROWS, null, 2)],
  ['emoji on black', inEmoji('⬛\uFE0F', '⬜')],
  ['emoji on white', inEmoji('⬜', '🟫')],
  ...[
    'T-spin double',
    'TST slot',
    'Position 1',
    '# Opener',
    'TST:',
    'Next: IOSZJLTIOS',
    '開幕テンプレ',
    'By me\nNo. 2',
  ].map((title) => [`the title ${title}`, `${title}\n${plain}`]),
])('reads %s', (_, text) => {
  expect(parseBoard(text)).toEqual(ROWS)
})

test.each([
  ['XXXX..XXXX\n  |XX?X..XXXX|', 'line 2, column 6: "?" is no cell'],
  ['XXXX  XXXX', 'line 1, column 5: a space'],
  ['X X X X X', 'line 1, column 2: a space'],
  ['JJJJ..LLOO  row 2\nXXXX..XXXX', 'line 1, column 11: a space'],
  ['...TTT // here\nXXXX..XXXX', 'line 1, column 7'],
  ['Row two: JJJJ..LLOO\nXXXX..XXXX', 'line 1, column 1'],
  ['J J J J . . L L O O  top\nX X X X . . X X X X', 'line 1'],
  ['🟦🟦🟦🟦⬛⬛🟥🟥🟥🟥 here\n🟦🟦🟦🟦⬛⬛🟥🟥🟥🟥', 'line 1, column 11'],
  ['XXXX      \n      XXXX', 'line 1, column 1: the spaces could be empty cells'],
  ['   XXXXXXX', 'the spaces could be'],
  ['| XXXX  XXXX |', 'the spaces could be'],
  ['|X X X X     X X X X|', 'the spaces could be'],
  ['XXXX__XXXX\n__________', 'line 2, column 1: this could be a floor'],
  ['X,X,X,X,,,X,X,X,X,', 'the spaces could be'],
  [`:pink_square::red_square:\n${inEmoji('⬛', '⬜')}`, 'line 1, column 1'],
  ['X\tX\tX\tX\t\nX\t\tX\tX', 'this row has'],
  [`J,I,H,G,F,E,D,C,B,A\n${joinedBy(',')}`, 'line 1'],
  [`${MAP.slice(1)}?t?`, 'not 399 cells'],
  [`${MAP.slice(1)}q?t?`, 'map cell 400: "q"'],
  ['⬛⬛⬛⬛⬜⬜⬛⬛⬛⬛', 'either ⬛ or ⬜'],
  ['████████....████████', 'one cell or two'],
  ['4 XXXX..XXXX\n2 XXXX..XXXX', 'line 2, column 3: row 2 does not follow row 4'],
  ['XXXX..XXXX\nXXXX..XXX', 'line 2, column 10: this row has 9 cells'],
  ['XXXX..XXX\nXXXX..XXXX', 'line 1, column 10: this row has 9 cells'],
  [`XXXX..XXX\n${plain}`, 'line 1, column 10: this row has 9 cells where others have 10'],
  [`${plain}\r\n\r\nXXXX..XXXXX`, 'line 5, column 11'],
  [`TST\n${plain}`, 'if it is a title, end it with a colon'],
  [`..0.......\n${plain}`, 'line 1, column 3'],
  [`IIIIJJJ0LL\n${plain}`, 'line 1, column 8'],
  [`IIII  LLLJ\n${plain}`, 'line 1, column 5'],
  [`   TTT\n${plain}`, 'line 1'],
  [`0000110000\n${plain}`, 'line 1, column 1'],
  [`${plain}\nNext one\n${plain}`, 'line 4, column 1'],
  ['hello there', 'line 1, column 1'],
  ['X.X', '4 to 24 cells'],
  [undefined, 'must be a string'],
])('refuses %j', (text, message) => {
  expectRefusal(() => parseBoard(text), 'invalid-data', message)
})

test.each([
  '|XXXX  XXXX|',
  'X X X X . . X X X X',
  '1111001111',
  '1 1 1 1 0 0 1 1 1 1',
  '[1, 1, 1, 1, 0, 0, 1, 1, 1, 1],',
  'Level 1\n1 1111001111',
  '■■■■□□■■■■',
  '[[1,1,1,1,0,0,1,1,1,1]]',
  ',0,1,2,3,4,5,6,7,8,9\n0,1,1,1,1,0,0,1,1,1,1',
  '["XXXX..XXXX"]',
  '⬜⬜⬜⬜⬛⬛⬜⬜⬜⬜',
])('reads the one row of %j', (text) => {
  expect(parseBoard(text)).toEqual(['XXXX..XXXX'])
})

test('keeps empty rows, however they are spelled', () => {
  for (const text of [
    '____\nX__X',
    '|    |\n|X  X|',
    '----\nX--X',
    ',,,\nX,,,X',
    '\t\t\t\nX\t\t\tX',
    '│    │\n│X  X│\n└────┘',
  ]) {
    expect(parseBoard(text), text).toEqual(['....', 'X..X'])
  }
  expect(parseBoard('____\n____')).toEqual(['....', '....'])
})

test('refuses more rows than any field has', () => {
  expect(parseBoard('X...\n'.repeat(60))).toHaveLength(60)
  expectRefusal(() => parseBoard('X...\n'.repeat(61)), 'too-large', '61 rows')
  expectRefusal(() => parseBoard('.'.repeat(2 ** 24)), 'too-large', '40000')
  expectRefusal(() => parseBoard(`T${'\u0301\u0316'.repeat(9000)}`), 'too-large', 'line 1')
})

test('damaged text is refused, or gives rows that createGame takes', () => {
  const dice = seededDice(1)
  for (let run = 0; run < 1000; run++) {
    const board = unlessRefused(() => parseBoard(damaged(sample, dice)))
    if (!board?.length) continue
    const rules = { ...guidelineRules, columns: board[0].length }
    expect(createGame({ rules, board }).status).toBe('ready')
  }
})

test('one wrong character never makes a row vanish', () => {
  for (let at = 0; at < 10; at++) {
    for (const slip of '?0a, ') {
      const text = plain.slice(0, at) + slip + plain.slice(at + 1)
      expectRefusal(() => parseBoard(text), 'invalid-data', 'line 1')
    }
  }
})

test("a board has the letters of its rules' pieces, where G is then no garbage", () => {
  const rules = { pieces: { F: [], G: [], P: [] } }
  expect(parseBoard('My opener\n..ff\nGGP#', rules)).toEqual(['..FF', 'GGPX'])
  expectRefusal(() => parseBoard('..TT', rules), 'invalid-data', 'use . for empty, FGP, or X')
  expectRefusal(() => parseBoard('..FF'), 'invalid-data', '"F" is no cell')
})

test('rows print as they are read', () => {
  expect(printBoard(ROWS)).toBe(plain)
  expect(parseBoard(printBoard([]))).toEqual([])
})

test('a game prints its piece in lower case, hidden rows too, and reads back as locked', () => {
  const rules = defineRules(guidelineRules, { columns: 4, rows: 4 })
  const game = reduce(createGame({ rules, board: ['XX.L'], queue: 'T' }), { type: 'start' })
  expect(printBoard(game)).toBe('.t..\nttt.\n....\n....\nXX.L')
  expect(parseBoard(printBoard(game))).toEqual(['.T..', 'TTT.', '....', '....', 'XX.L'])
})

test.each([
  ['LL  SS\nL  SS\nXXXX..XXXX', 1],
  ['S S Z Z L L J J I\nXXXX..XXXX', 1],
  ['IIII--\nXXXX..XXXX', 1],
  ['···TTT···\nXXXX..XXXX', 1],
  ['LLL…JJJ\nXXXX..XXXX', 1],
  ['X.........\n----------\nXXXX..XXXX', 2],
])('%j loses no row in silence', (text, line) => {
  expect(() => parseBoard(text)).toThrow(`board line ${line},`)
})

test.each(['|X|X|X|X|X|X|X|X|X', ' |X|X|X|X|X|X|X|X| ', '  | X | X | X | X | X'])(
  'a bar that could be a wall or follow a blank cell is refused: %j',
  (row) => {
    expect(() => parseBoard(`${row}\n${row}`)).toThrow(/line 2.*the first bar could be a wall/)
  },
)
