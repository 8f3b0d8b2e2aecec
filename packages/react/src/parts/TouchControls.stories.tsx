import type { Meta, StoryObj } from '@storybook/react-vite'
import { Board, TouchControls, type TouchControlsProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn, gameIn } from '../stories/inspect.js'
import { asTouchScreen } from '../stories/as-touch-screen.js'

const meta: Meta<InGame<TouchControlsProps>> = {
  title: 'Parts/TouchControls',
  component: TouchControls,
  args: { position: 'mid-game' },
  argTypes: inGameArgTypes,
  decorators: [asTouchScreen],
  render: inGame(
    (props: TouchControlsProps) => [
      <Board key="board" style={{ height: 320, marginBottom: 16 }} />,
      <TouchControls key="buttons" {...props} />,
    ],
    frame(340),
  ),
}
export default meta

type Story = StoryObj<InGame<TouchControlsProps>>

/** These stories are styled as on a touch screen, whatever your pointer. */
export const Modern: Story = {}

/** Only what the rules allow has a button. These have a brake, and no hold or hard drop. */
export const Squares: Story = { args: choose('preset', 'squaresPreset') }

export const Tapped: Story = {
  tags: ['!autodocs'],
  args: { position: 'empty' },
  async play({ canvasElement, userEvent }) {
    const drop = canvasElement.querySelector('[data-tetris-control="hardDrop"]')!
    await expect(drop).toBeVisible()
    await userEvent.click(gameIn(canvasElement))
    await userEvent.pointer({ keys: '[TouchA]', target: drop })
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(4)
  },
}
