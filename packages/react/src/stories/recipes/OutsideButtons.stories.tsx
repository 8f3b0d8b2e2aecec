import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { gameIn } from '../inspect.js'
import { OutsideButtons } from './OutsideButtons.js'
import source from './OutsideButtons.tsx?raw'

/** Make the store yourself, and anything on the page can read and drive the game. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/Buttons outside the game',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
}
export default meta

export const Example: StoryObj<TetrisProps> = {
  render: (args) => <OutsideButtons {...args} />,
  async play({ canvas, canvasElement, userEvent }) {
    const [newGame, pause, resume] = canvas.getByRole('group', { name: 'Game controls' }).children
    for (const [button, status] of [
      [newGame, 'playing'],
      [pause, 'paused'],
      [resume, 'playing'],
      [pause, 'paused'],
    ] as const) {
      await userEvent.click(button!)
      await expect(gameIn(canvasElement)).toHaveAttribute('data-status', status)
      await expect(gameIn(canvasElement)).toHaveFocus()
    }
  },
}
