// A fumen as the viewer needs it: its pages, and the room that the largest of them takes.
import { fromFumen, type FumenPage } from '@tetris/engine/fumen'

export interface Diagram {
  readonly pages: readonly FumenPage[]
  /** In rows. */
  readonly height: number
  readonly longestNote: string
  readonly hasQuiz: boolean
}

const LEAST_HEIGHT = 4
const QUIZ = /^#Q=\s*\[\s*[IJLOSTZ]?\s*\]\s*\(\s*[IJLOSTZ]?\s*\)[IJLOSTZ\s]*;?/i

export function isQuiz({ comment = '' }: FumenPage): boolean {
  return QUIZ.test(comment)
}

/** A page's comment without its quiz, which is drawn as pieces. */
export function noteOf({ comment = '' }: FumenPage): string {
  return comment.replace(QUIZ, '')
}

function heightOf({ board, piece }: FumenPage): number {
  return Math.max(board.length, ...(piece?.cells.map(([, y]) => y + 1) ?? []))
}

/** Roughly, in characters: a line break counts as the rest of a line. */
function roomFor(note: string): number {
  return note.length + 40 * note.split('\n').length
}

export function readDiagram(fumen: string): Diagram {
  const pages = fromFumen(fumen)
  return {
    pages,
    // One empty row keeps the top of the stack clear of the frame.
    height: pages.reduce((most, page) => Math.max(most, heightOf(page) + 1), LEAST_HEIGHT),
    longestNote: pages.map(noteOf).reduce((a, b) => (roomFor(b) > roomFor(a) ? b : a)),
    hasQuiz: pages.some(isQuiz),
  }
}
