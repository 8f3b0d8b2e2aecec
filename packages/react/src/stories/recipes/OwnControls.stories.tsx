import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn, startButtonIn } from '../inspect.js'
import { OwnControls } from './OwnControls.js'
import source from './OwnControls.tsx?raw'

/** The panel's value spreads onto the game, and each edit takes effect at once. */
const meta: Meta<TetrisProps> = {
  title: "Recipes/A player's own controls",
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
}
export default meta

export const Example: StoryObj<TetrisProps> = {
  render: (args) => <OwnControls {...args} />,
  async play({ canvas, canvasElement, userEvent }) {
    const dropKey = canvasElement.querySelector('[data-control="hardDrop"] button')!
    await userEvent.click(dropKey)
    await userEvent.keyboard('v')
    await expect(dropKey).toHaveTextContent('V')
    await userEvent.clear(canvas.getAllByRole('spinbutton')[0]!)
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' v')
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(4)
    await userEvent.keyboard('p')
  },
}
