import type { Meta, StoryObj } from '@storybook/react-vite'
import { KeyLegend, type KeyLegendProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { frame, inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'

const meta: Meta<InGame<KeyLegendProps>> = {
  title: 'Parts/KeyLegend',
  component: KeyLegend,
  args: { position: 'ready' },
  argTypes: inGameArgTypes,
  render: inGame((props: KeyLegendProps) => <KeyLegend {...props} />, frame(260)),
}
export default meta

type Story = StoryObj<InGame<KeyLegendProps>>

export const Modern: Story = {}

/** These rules have no hold and no hard drop, so neither is listed. */
export const Nes: Story = {
  name: 'NES',
  args: choose('preset', 'nesPreset'),
  play: ({ canvas }) => expect(canvas.queryByText('C')).toBeNull(),
}

/** A key that is given a new job loses its old one. */
export const YourOwnKeys: Story = {
  render: inGame((props: KeyLegendProps) => <KeyLegend {...props} />, {
    ...frame(260),
    keys: { moveLeft: ['a'], moveRight: ['d'], softDrop: ['s'], hardDrop: ['x'] },
  }),
  play: ({ canvas }) => expect(canvas.getAllByText('X')).toHaveLength(1),
}
