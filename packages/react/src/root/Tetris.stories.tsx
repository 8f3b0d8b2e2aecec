import type { Meta, StoryObj } from '@storybook/react-vite'
import { Tetris } from '@tetris/react'
import { expect, fn, waitFor } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { cellsIn, figureIn, gameIn, startButtonIn } from '../stories/inspect.js'
import { SEED } from '../stories/positions.js'
import { positionArgType, Staged, type StagedProps } from '../stories/Staged.js'

const meta: Meta<StagedProps> = {
  title: 'Games/Tetris',
  component: Tetris,
  args: { position: 'ready', seed: SEED, onGameOver: fn(), onScore: fn() },
  argTypes: { position: positionArgType },
  render: (args) => <Staged {...args} />,
}
export default meta

type Story = StoryObj<StagedProps>

function hasStatus(status: string): Story['play'] {
  return ({ canvasElement }) => expect(gameIn(canvasElement)).toHaveAttribute('data-status', status)
}

export const Ready: Story = { play: hasStatus('ready') }

/** Just started. The ghost shows where the piece would land. */
export const Empty: Story = { args: { position: 'empty' }, play: hasStatus('playing') }

export const MidGame: Story = {
  name: 'Mid-game',
  args: { position: 'mid-game' },
  play: hasStatus('playing'),
}

export const NearTheTop: Story = { args: { position: 'near the top' }, play: hasStatus('playing') }

/** A moment after clearing four rows. The flash and the call-out never delay play. */
export const Clearing: Story = {
  args: { position: 'clearing' },
  async play({ canvasElement }) {
    await waitFor(() =>
      expect(canvasElement.querySelectorAll('[data-effect="clear"]')).toHaveLength(4),
    )
    await expect(figureIn(canvasElement, 'lines')).toBe('4')
  },
}

export const Paused: Story = { args: { position: 'paused' }, play: hasStatus('paused') }

export const Over: Story = { args: { position: 'over' }, play: hasStatus('over') }

/** A goal adds its progress to the scoreboard. */
export const WithAGoal: Story = {
  name: 'With a Goal',
  args: { position: 'empty', ...choose('goal', 'dig 8 rows') },
  play: ({ canvasElement }) => expect(figureIn(canvasElement, 'remaining')).toBe('8'),
}

export const Won: Story = {
  args: { position: 'mid-game', ...choose('goal', 'one line') },
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelector('[data-won]')).toHaveAttribute('data-won', 'true'),
}

export const Dark: Story = { args: { position: 'paused', theme: 'dark' } }

/** This theme turns `patterns` on, so that colour is not the only cue. */
export const HighContrast: Story = { args: { position: 'mid-game', theme: 'contrast' } }

/** The game shrinks to the width or height that it is given. */
export const InASmallSpace: Story = {
  name: 'In a Small Space',
  args: { position: 'mid-game', style: { height: 300 } },
  argTypes: { style: { table: { disable: true } } },
}

export const PlayedWithKeys: Story = {
  tags: ['!autodocs'],
  args: {
    ...choose('rules', 'no gravity'),
    board: ['XX.XX..XXX', 'XXXXX..XXX'],
    queue: 'TO',
  },
  async play({ args, canvasElement, step, userEvent }) {
    const game = gameIn(canvasElement)
    await step('Start, and put the T in hold', async () => {
      await userEvent.click(startButtonIn(canvasElement))
      await userEvent.keyboard('c')
      await expect(cellsIn(game, 'active')).toBe('OOOO')
    })
    await step('Clear a line', async () => {
      await userEvent.keyboard('{ArrowRight} ')
      await expect(figureIn(game, 'lines')).toBe('1')
      await expect(args.onScore).toHaveBeenCalled()
    })
    await step('Pause and resume', async () => {
      await userEvent.keyboard('p')
      await expect(game).toHaveAttribute('data-status', 'paused')
      await userEvent.keyboard('p')
      await expect(game).toHaveAttribute('data-status', 'playing')
    })
    await step('Lose', async () => {
      await userEvent.keyboard(' '.repeat(16))
      await expect(args.onGameOver).toHaveBeenCalledOnce()
    })
  },
}

export const InAnotherLanguage: Story = {
  tags: ['!autodocs'],
  args: { position: 'paused' },
  globals: { language: 'russianLabels', theme: 'dark' },
  async play({ canvasElement }) {
    await expect(gameIn(canvasElement)).toHaveAttribute('lang', 'ru')
    await expect(gameIn(canvasElement)).toHaveAttribute('data-theme', 'dark')
  },
}
