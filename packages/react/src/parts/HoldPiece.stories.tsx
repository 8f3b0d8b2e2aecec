import type { Meta, StoryObj } from '@storybook/react-vite'
import { HoldPiece, type HoldPieceProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn } from '../stories/inspect.js'

const meta: Meta<InGame<HoldPieceProps>> = {
  title: 'Parts/HoldPiece',
  component: HoldPiece,
  args: { position: 'just held' },
  argTypes: inGameArgTypes,
  render: inGame((props: HoldPieceProps) => <HoldPiece {...props} />, frame()),
}
export default meta

type Story = StoryObj<InGame<HoldPieceProps>>

export const Holding: Story = {
  args: { position: 'mid-game' },
  async play({ canvasElement }) {
    await expect(cellsIn(canvasElement, 'preview')).toHaveLength(4)
    await expect(canvasElement.querySelector('[data-disabled]')).toBeNull()
  },
}

/** Dimmed until the piece in play locks. */
export const JustHeld: Story = {
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelector('[data-disabled]')).not.toBeNull(),
}

export const Empty: Story = {
  args: { position: 'empty' },
  play: ({ canvasElement }) => expect(cellsIn(canvasElement, 'preview')).toBe(''),
}
