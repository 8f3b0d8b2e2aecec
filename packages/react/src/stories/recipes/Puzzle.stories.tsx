import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn, gameIn, startButtonIn } from '../inspect.js'
import { Puzzle } from './Puzzle.js'
import source from './Puzzle.tsx?raw'

/** A `clear` goal wins it, and `afterQueue: 'end'` loses it when the pieces run out. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/A puzzle',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
  render: (args) => <Puzzle {...args} />,
}
export default meta

export const Example: StoryObj<TetrisProps> = {}

export const FailedThenSolved: StoryObj<TetrisProps> = {
  tags: ['!autodocs'],
  render: () => <Puzzle />,
  async play({ canvas, canvasElement, userEvent }) {
    const overScreen = (): Element | null => canvasElement.querySelector('[data-screen="over"]')
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('   ')
    await expect(overScreen()).toHaveTextContent('Out of pieces')

    for (let piece = 0; piece < 3; piece++) await userEvent.click(canvas.getByText('Undo'))
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(16)
    await expect(gameIn(canvasElement)).toHaveFocus()

    // Hold the T, roof the slot with the O, then bring the T down beside it and turn it under.
    await userEvent.keyboard(`c{ArrowLeft}{ArrowLeft} cx${'{ArrowDown}'.repeat(20)}x `)
    await expect(overScreen()).toHaveTextContent('Solved!')
  },
}
