import type { Meta, StoryObj } from '@storybook/react-vite'
import { DefaultLayout, FinesseTrainer, type FinesseTrainerProps } from '@tetris/react'
import { expect, fn } from 'storybook/test'
import { inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn, figureIn, startButtonIn } from '../stories/inspect.js'

const meta: Meta<InGame<FinesseTrainerProps>> = {
  title: 'Extras/FinesseTrainer',
  component: FinesseTrainer,
  args: { position: 'ready', redo: false, onFault: fn() },
  argTypes: inGameArgTypes,
  render: inGame((props: FinesseTrainerProps) => [
    <DefaultLayout key="layout" />,
    <FinesseTrainer key="trainer" {...props} />,
  ]),
}
export default meta

type Story = StoryObj<InGame<FinesseTrainerProps>>

/** Start, and tap a piece all the way to a wall: holding the key would have done. */
export const Counting: Story = {}

/** A piece that took too many keys comes back. */
export const Redoing: Story = { args: { redo: true } }

export const AFault: Story = {
  name: 'A Fault',
  tags: ['!autodocs'],
  args: { redo: true },
  async play({ args, canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}{ArrowRight} p')
    await expect(figureIn(canvasElement, 'finesseFaults')).toBe('1')
    await expect(args.onFault).toHaveBeenCalledOnce()
    await expect(cellsIn(canvasElement, 'locked')).toBe('')
  },
}
