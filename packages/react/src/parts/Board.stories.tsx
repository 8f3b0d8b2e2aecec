import type { Meta, StoryObj } from '@storybook/react-vite'
import { Board, type BoardProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn } from '../stories/inspect.js'

const meta: Meta<InGame<BoardProps>> = {
  title: 'Parts/Board',
  component: Board,
  args: { position: 'mid-game' },
  argTypes: inGameArgTypes,
  render: inGame((props: BoardProps) => <Board {...props} />, frame()),
}
export default meta

type Story = StoryObj<InGame<BoardProps>>

export const MidGame: Story = {
  name: 'Mid-game',
  async play({ canvasElement }) {
    await expect(cellsIn(canvasElement, 'active')).toHaveLength(4)
    await expect(cellsIn(canvasElement, 'ghost')).toHaveLength(4)
  },
}

export const Ready: Story = { args: { position: 'ready' } }

export const Empty: Story = { args: { position: 'empty' } }

export const NearTheTop: Story = { args: { position: 'near the top' } }

export const Clearing: Story = { args: { position: 'clearing' } }

export const Paused: Story = { args: { position: 'paused' } }

export const Over: Story = { args: { position: 'over' } }

/** Children take the place of the ready, paused and over screens, and are always shown. */
export const YourOwnOverlay: Story = {
  args: { position: 'paused' },
  render: inGame(
    () => (
      <Board>
        <strong style={{ position: 'absolute', inset: '30% 0 auto', textAlign: 'center' }}>
          Back in a moment
        </strong>
      </Board>
    ),
    frame(),
  ),
  async play({ canvas }) {
    await expect(canvas.getByText('Back in a moment')).toBeVisible()
    await expect(canvas.queryByRole('button')).toBeNull()
  },
}

/** `marks` outlines cells. The `cells` of a placement make a hint. */
export const WithAHint: Story = {
  name: 'With a Hint',
  args: {
    position: 'empty',
    marks: [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
    ],
  },
}
