import type { Meta, StoryObj } from '@storybook/react-vite'
import { DefaultLayout } from '@tetris/react'
import { expect } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'

const meta: Meta<InGame> = {
  title: 'Parts/DefaultLayout',
  component: DefaultLayout,
  args: { position: 'mid-game' },
  argTypes: inGameArgTypes,
  render: inGame(() => <DefaultLayout />),
}
export default meta

type Story = StoryObj<InGame>

export const Modern: Story = {}

/** With no hold, that side takes no room. */
export const WithoutHold: Story = { args: choose('preset', 'nesPreset') }

/** With no previews and no figures either, only the field is left. */
export const FieldOnly: Story = {
  args: choose('preset', 'barePreset'),
  play: ({ canvas }) => expect(canvas.queryAllByRole('group')).toHaveLength(0),
}

/** `<Tetris legend>` keeps the keys in view. */
export const WithALegend: Story = {
  name: 'With a Legend',
  render: inGame(() => <DefaultLayout />, { legend: true }),
}
