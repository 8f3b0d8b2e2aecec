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

/** As on a ranked server: league rules, first to three, with a countdown. */
export const League: Story = {
  args: { ...choose('preset', 'leaguePreset'), opponent: 'hard', firstTo: 3, countdown: 3 },
}

/** In under 560 px, your own field is the large one. */
export const InANarrowSpace: Story = {
  name: 'In a Narrow Space',
  args: { opponent: 'easy', style: { width: 360 } },
  argTypes: { style: { table: { disable: true } } },
  async play({ canvasElement }) {
    const [own, rival] = canvasElement.querySelectorAll<HTMLElement>('.ttr-field')
    await waitFor(() => expect(own!.offsetWidth).toBeGreaterThan(rival!.offsetWidth * 3))
  },
}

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
      () => expect(args.onMatchOver).toHaveBeenCalledWith(1, expect.anything(), expect.anything()),
      PATIENCE,
    )
  },
}

export const BetweenRounds: Story = {
  tags: ['!autodocs'],
  args: { firstTo: 3, names: ['Ann', 'Bo'] },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' '.repeat(16))
    const wins = (await canvas.findByRole('table', {}, PATIENCE)).querySelectorAll(
      '[data-result="wins"]',
    )
    await expect(Array.from(wins, (cell) => cell.textContent)).toEqual(['0', '1'])
  },
}
