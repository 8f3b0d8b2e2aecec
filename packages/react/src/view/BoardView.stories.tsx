import type { Meta, StoryObj } from '@storybook/react-vite'
import { activeCells, activePiece, boardRows, createGame, ghostCells, reduce } from '@tetris/engine'
import { BoardView, type BoardViewProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { cellsIn } from '../stories/inspect.js'
import { botTurn, SEED } from '../stories/positions.js'

const meta: Meta<BoardViewProps> = {
  title: 'Diagrams/BoardView',
  component: BoardView,
  args: {
    rows: ['..........', 'L......SS.', 'L.ZZ..SSOO', 'LLTZZ.JJOO', 'XTTTX.JXXX'],
    'aria-label': 'A stack with a well in the sixth column',
  },
  argTypes: {
    'aria-label': { description: 'What the diagram shows, for those who cannot see it.' },
  },
}
export default meta

type Story = StoryObj<BoardViewProps>

let game = reduce(createGame({ seed: SEED }), { type: 'start' })
for (let piece = 0; piece < 18; piece++) game = botTurn(game).reduce(reduce, game)
game = reduce(game, { type: 'tick', ms: 4000 })

export const Diagram: Story = {}

export const Empty: Story = {
  args: { rows: [], 'aria-label': 'An empty board' },
}

/** The engine's selectors give what it takes: `boardRows`, `activeCells` and `ghostCells`. */
export const FromAGame: Story = {
  name: 'From a Game',
  args: {
    rows: boardRows(game),
    active: { piece: activePiece(game)!.piece, cells: activeCells(game), ghost: ghostCells(game) },
    'aria-label': 'A piece falls towards the stack',
  },
  async play({ canvasElement }) {
    await expect(cellsIn(canvasElement, 'active')).toHaveLength(4)
    await expect(cellsIn(canvasElement, 'ghost')).toHaveLength(4)
  },
}

export const Patterns: Story = { args: { patterns: true } }

/** The rows set its width and height. */
export const Narrow: Story = {
  args: {
    rows: ['....', 'J..I', 'JJJI', 'OO.I', 'OO.I'],
    'aria-label': 'A board four columns wide',
  },
}

/** `marks` outlines cells, full or empty. The board grows to hold them, as it does for a piece. */
export const Marked: Story = {
  args: {
    rows: ['LL....SSOO', 'L...ZSSJOO', 'LI.ZZJJJTT'],
    marks: [
      [1, 1],
      [2, 0],
      [2, 1],
      [3, 1],
    ],
    'aria-label': 'The slot for a T',
  },
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelectorAll('[data-marked]')).toHaveLength(4),
}
