// The ways in which people spell a board's cells. A board keeps to one of them, so that a slip
// such as a zero for an O is refused rather than read as a hole.

/** From a mark to its cell: `.` for empty, a piece's letter, or `X` for garbage. */
export type Spelling = ReadonlyMap<string, string>

/** For each cell, the marks that stand for it. */
type Marks = Readonly<Record<string, string>>

const LETTERS: Marks = {
  I: 'Ii',
  J: 'Jj',
  L: 'Ll',
  O: 'Oo',
  S: 'Ss',
  T: 'Tt',
  Z: 'Zz',
  X: 'Xx#Gg■█▓',
}
/** There is one blue square for two blue pieces. */
const COLORS: Marks = { I: '🟦', L: '🟧', O: '🟨', S: '🟩', T: '🟪', Z: '🟥', X: '🟫' }

/** Where two read a board equally well, the earlier is taken. */
const TABLE: readonly (readonly Marks[])[] = [
  [LETTERS, { '.': '._·•・□░' }],
  [LETTERS, { '.': '-' }],
  [{ '.': '0', X: '1' }],
  [COLORS, { '.': '⬜' }],
  [COLORS, { '.': '⬛', X: '⬜' }],
]

function spellingFrom(parts: readonly Marks[]): Spelling {
  const entries = parts.flatMap((part) => Object.entries(part))
  return new Map(entries.flatMap(([cell, marks]) => Array.from(marks, (mark) => [mark, cell])))
}

/** The spelling that knows the most of these marks. */
export function spellingOf(marks: readonly string[]): Spelling {
  const known = (spelling: Spelling): number => marks.filter((mark) => spelling.has(mark)).length
  return TABLE.map(spellingFrom).reduce((best, next) => (known(next) > known(best) ? next : best))
}
