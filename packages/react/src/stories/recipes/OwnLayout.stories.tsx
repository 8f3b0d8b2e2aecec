import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn, startButtonIn } from '../inspect.js'
import { SEED } from '../positions.js'
import { OwnLayout } from './OwnLayout.js'
import source from './OwnLayout.tsx?raw'

/** With children, `<Tetris>` supplies the store, clock and input, and leaves the layout to you. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/Your own layout',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
}
export default meta

export const Example: StoryObj<TetrisProps> = {
  render: (args) => <OwnLayout {...args} seed={SEED} />,
  async play({ canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('c ')
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(4)
    // One piece in hold and one in the queue.
    await expect(cellsIn(canvasElement, 'preview')).toHaveLength(8)
    await userEvent.keyboard('p')
  },
}
