// Checks of Storybook's own set-up. They run as tests, and are not listed.
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Tetris } from '@tetris/react'
import { expect, fn } from 'storybook/test'
import { cellsIn, startButtonIn } from './inspect.js'
import { Staged, type StagedProps } from './Staged.js'

const meta: Meta<StagedProps> = {
  title: 'Set-up',
  component: Tetris,
  tags: ['!dev', '!autodocs'],
  render: (args) => <Staged {...args} />,
}
export default meta

type Story = StoryObj<StagedProps>

/** "Set object" gives `{}`, whatever the prop. */
export const SetObject: Story = {
  args: { position: 'empty', board: {} as string[], handling: {} },
  play: ({ canvasElement }) => expect(cellsIn(canvasElement, 'locked')).toMatch(/^X+$/),
}

export const KeysStayInTheGame: Story = {
  async play({ canvasElement, userEvent }) {
    const shortcuts = fn()
    window.addEventListener('keydown', shortcuts)
    await userEvent.keyboard('m')
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('m{Escape}')
    window.removeEventListener('keydown', shortcuts)
    await expect(shortcuts).toHaveBeenCalledOnce()
  },
}
