import type { Meta, StoryObj } from '@storybook/react-vite'
import { HoldPiece, NextPiece, Playfield, type PlayfieldProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'

const meta: Meta<InGame<PlayfieldProps>> = {
  title: 'Parts/Playfield',
  component: Playfield,
  args: { position: 'mid-game' },
  argTypes: { ...inGameArgTypes, left: { control: false }, right: { control: false } },
  render: inGame((props: PlayfieldProps) => <Playfield {...props} />),
}
export default meta

type Story = StoryObj<InGame<PlayfieldProps>>

/** With neither side given, it has the panels that the rules call for. */
export const Default: Story = {}

export const YourOwnSides: Story = {
  render: inGame(() => <Playfield left={<NextPiece count={3} />} right={<HoldPiece />} />),
  async play({ canvas }) {
    const leftOf = (element: Element): number => element.getBoundingClientRect().left
    const [next, hold] = canvas.getAllByRole('group')
    await expect(leftOf(next!)).toBeLessThan(leftOf(hold!))
  },
}

/** Without a side, call-outs stand above the field. */
export const FieldOnly: Story = {
  args: { position: 'clearing' },
  render: inGame(() => <Playfield left={null} />),
}

/** Field, previews and figures shrink together. */
export const Small: Story = {
  render: inGame(() => <Playfield />, { style: { height: 340 } }),
}
