import type { Meta, StoryObj } from '@storybook/react-vite'
import { Scoreboard, type ScoreboardProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { figureIn } from '../stories/inspect.js'

const meta: Meta<InGame<ScoreboardProps>> = {
  title: 'Parts/Scoreboard',
  component: Scoreboard,
  args: { position: 'mid-game' },
  argTypes: inGameArgTypes,
  render: inGame((props: ScoreboardProps) => <Scoreboard {...props} />, frame(460)),
}
export default meta

type Story = StoryObj<InGame<ScoreboardProps>>

export const MidGame: Story = { name: 'Mid-game' }

export const Empty: Story = {
  args: { position: 'ready' },
  play: ({ canvasElement }) => expect(figureIn(canvasElement, 'score')).toBe('0'),
}

/** `time`, `pieces` and `piecesPerSecond`. */
export const ForARace: Story = {
  name: 'For a Race',
  args: choose('figures', 'race'),
  play: ({ canvasElement }) => expect(figureIn(canvasElement, 'pieces')).toBe('36'),
}

/** `singles`, `doubles`, `triples`, `fours` and `combo`. */
export const Clears: Story = { args: choose('figures', 'clears') }

/** The figures wrap to fit. */
export const InAColumn: Story = {
  name: 'In a Column',
  render: inGame((props: ScoreboardProps) => <Scoreboard {...props} />, frame(140)),
}
