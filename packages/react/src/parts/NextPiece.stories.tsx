import type { Meta, StoryObj } from '@storybook/react-vite'
import { NextPiece, type NextPieceProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'

const meta: Meta<InGame<NextPieceProps>> = {
  title: 'Parts/NextPiece',
  component: NextPiece,
  args: { position: 'mid-game' },
  argTypes: inGameArgTypes,
  render: inGame((props: NextPieceProps) => <NextPiece {...props} />, frame()),
}
export default meta

type Story = StoryObj<InGame<NextPieceProps>>

function shows(pieces: number): Story['play'] {
  return ({ canvas }) => expect(canvas.getAllByRole('img')).toHaveLength(pieces)
}

export const WholeQueue: Story = { play: shows(5) }

export const OnePiece: Story = { args: { count: 1 }, play: shows(1) }

/** Under rules that deal a rotation and a colour, the preview has both. */
export const Lite: Story = { args: choose('preset', 'litePreset'), play: shows(1) }
