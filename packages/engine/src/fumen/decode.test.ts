import { decoder, encoder, Field, Mino } from 'tetris-fumen'
import { expect, test } from 'vitest'
import { seededDice } from '../testing/recorded-play.js'
import { referenceTest } from '../testing/reference.js'
import { fromFumen } from './index.js'

function pagesByTetrisFumen(fumen) {
  return decoder.decode(fumen).map((page) => ({
    board: page.field.str({ garbage: false }).replaceAll('_', '.').match(/.+/g) ?? [],
    comment: page.comment || undefined,
    piece: page.operation && {
      piece: page.operation.type,
      cells: page
        .mino()
        .positions()
        .map(({ x, y }) => [x, y])
        .sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    },
  }))
}

function anyPage({ below, pick }) {
  const row = () => Array.from({ length: 10 }, () => pick('_IJLOSTZXXXXXX'.split(''))).join('')
  const rotation = pick(['spawn', 'right', 'reverse', 'left'])
  const mino = new Mino(pick('IJLOSTZ'.split('')), rotation, below(10), below(23))
  const rows = Array.from({ length: pick([1, 4, 23]) }, row).join('')
  return {
    field: below(4) ? undefined : Field.create(rows, row()),
    operation: mino.isValid() ? mino : undefined,
    comment: below(6) ? undefined : pick(['', '回転 100%', '#Q=[](T)IOSZJLTIOSZJL', '#Q=[S](Z)']),
    flags: { lock: below(5) > 0, rise: below(5) === 0, mirror: below(5) === 0 },
  }
}

test('agrees with tetris-fumen on random pages, flags and quizzes', () => {
  const dice = seededDice(5)
  for (let run = 0; run < 60; run++) {
    const fumen = encoder.encode(Array.from({ length: 30 }, () => anyPage(dice)))
    expect(fromFumen(fumen), fumen).toEqual(pagesByTetrisFumen(fumen))
  }
})

test('a quiz is used up as tetris-fumen has it, down to the note or quiz after it', () => {
  for (const comment of ['#Q=[](T)IO', '#Q=[O](I)T;Done', '#Q=[](T);#Q=[O](I)SZ']) {
    const pages = 'TIOSZ'.split('').map((type, index) => ({
      operation: { type, rotation: 'spawn', x: 4, y: 3 * index },
      comment: index === 0 ? comment : undefined,
    }))
    const fumen = encoder.encode(pages)
    expect(fromFumen(fumen), comment).toEqual(pagesByTetrisFumen(fumen))
  }
})

referenceTest(
  'agrees with tetris-fumen on every page of published fumens',
  'fumens.json',
  (entries) => {
    for (const { input } of entries) {
      const bare = `v115@${/115@([\w+/?]+)/.exec(input.replace(/%40|%3F/g, decodeURIComponent))[1]}`
      expect(fromFumen(input), input).toEqual(pagesByTetrisFumen(bare))
    }
  },
)

test('reads 2,500 pages that each have a field and a comment', () => {
  const pages = Array.from({ length: 2500 }, (_, index) => ({
    board: [index.toString(2).padStart(20, '0').slice(-9), '111111110'].map((bits) =>
      `X${bits}`.replaceAll('0', '.').replaceAll('1', 'L'),
    ),
    comment: `Page ${index} of a long game`,
  }))
  const fields = pages.map(({ board, comment }) => ({
    field: Field.create(board.join('').replaceAll('.', '_')),
    comment,
  }))
  expect(fromFumen(encoder.encode(fields))).toEqual(pages)
})
