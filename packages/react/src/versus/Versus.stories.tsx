import type { Meta, StoryObj } from '@storybook/react-vite'
import { Versus, type VersusProps } from '@tetris/react'
import { expect, fn, waitFor } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { gameIn, startButtonIn } from '../stories/inspect.js'
import { SEED } from '../stories/positions.js'

const meta: Meta<VersusProps> = {
  title: 'Games/Versus',
  component: Versus,
  args: { seed: SEED, opponent: 'human', onMatchOver: fn() },
}
export default meta

type Story = StoryObj<VersusProps>

const PATIENCE = { timeout: 30_000 }

export const TwoPlayers: Story = {}

export const AgainstTheBot: Story = { args: { opponent: 'medium' } }

/** These rules send no garbage, so the first to the goal wins. */
export const Race: Story = {
  args: { opponent: 'easy', ...choose('preset', 'nesPreset'), ...choose('goal', '40 lines') },
}

export const IncomingGarbage: Story = {
  tags: ['!autodocs'],
  args: {
    ...choose('rules', 'no gravity'),
    board: ['XXXXX.XXXX', 'XXXXX.XXXX', 'XXXXX.XXXX', 'XXXXX.XXXX', 'XX.XXXXXXX'],
    queue: 'I',
  },
  async play({ canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('w ')
    const bar = (): Element | null =>
      canvasElement.querySelector('[data-player="1"] [data-incoming]')
    await waitFor(() => expect(bar()).toHaveAttribute('data-incoming', '4'), PATIENCE)
  },
}

export const Paused: Story = {
  tags: ['!autodocs'],
  async play({ canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' {Enter}p')
    await expect(gameIn(canvasElement)).toHaveAttribute('data-status', 'paused')
  },
}

export const Over: Story = {
  tags: ['!autodocs'],
  async play({ args, canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' '.repeat(16))
    await waitFor(
      () => expect(args.onMatchOver).toHaveBeenCalledWith(1, expect.anything()),
      PATIENCE,
    )
  },
}
