import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect, waitFor } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { figureIn, gameIn } from '../inspect.js'
import { Branded } from './Branded.js'
import source from './Branded.tsx?raw'

/** Your own start and game-over screens, a logo on each block, and the site's dark mode. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/A branded game',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
  render: (args) => <Branded {...args} />,
}
export default meta

export const Example: StoryObj<TetrisProps> = {}

export const Played: StoryObj<TetrisProps> = {
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    const game = gameIn(canvasElement)
    const backgroundUnder = (scheme: string): string => {
      canvasElement.style.colorScheme = scheme
      return getComputedStyle(game).backgroundColor
    }
    await expect(backgroundUnder('dark')).not.toBe(backgroundUnder('light'))
    canvasElement.style.colorScheme = ''

    await userEvent.click(canvas.getByRole('button', { name: 'Play Bolt Blocks' }))
    for (const state of ['active', 'ghost', 'preview']) {
      const block = game.querySelector(`[data-state="${state}"]`)!
      await expect(getComputedStyle(block).backgroundImage).toContain('data:image/svg+xml')
    }
    while (game.dataset.status === 'playing') await userEvent.keyboard(' ')
    const again = canvas.getByRole('button', { name: /Once more/ })
    await expect(again).toHaveTextContent(`${figureIn(game, 'score')!.replace(/\D/g, '')} points`)
    await waitFor(() => userEvent.click(again), { timeout: 10_000 })
    await expect(game).toHaveAttribute('data-status', 'playing')
    await expect(game).toHaveFocus()
    await userEvent.keyboard('p')
  },
}
