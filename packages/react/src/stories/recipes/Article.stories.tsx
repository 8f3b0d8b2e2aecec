import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect, waitFor } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn, gameIn } from '../inspect.js'
import { Article } from './Article.js'
import source from './Article.tsx?raw'

/** Pieces stand in a sentence, and a fumen becomes pages that the reader can turn and play. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/A strategy article',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
  render: ({ theme }) => <Article theme={theme} />,
}
export default meta

type Story = StoryObj<TetrisProps>

export const Example: Story = {}

export const TurnedAndPlayed: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    const [, next, playFromHere] = canvas.getAllByRole('button')
    await userEvent.click(next!)
    await expect(cellsIn(canvasElement, 'active')).toBe('TTTT')
    await userEvent.keyboard('{ArrowRight}')
    await expect(cellsIn(canvasElement, 'active')).toBe('SSSS')
    await userEvent.click(playFromHere!)
    await waitFor(() => expect(gameIn(canvasElement)).toHaveAttribute('data-status', 'playing'))
    await expect(cellsIn(gameIn(canvasElement), 'active')).toBe('SSSS')
    await expect(cellsIn(gameIn(canvasElement), 'preview')).toBe('OOOOZZZZ')
  },
}
