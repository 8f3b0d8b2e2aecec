import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn } from '../inspect.js'
import { StepByHand } from './StepByHand.js'
import source from './StepByHand.tsx?raw'

/** The engine is a plain reducer. Nothing moves until you dispatch an action, time included. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/Stepping the reducer',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
}
export default meta

export const Example: StoryObj<TetrisProps> = {
  render: ({ theme }) => <StepByHand theme={theme} />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Drop' }))
    await expect(canvas.getByRole('status')).toHaveTextContent('clear')
    await expect(cellsIn(canvasElement, 'locked')).toBe('T')
  },
}
