import type { Meta, StoryObj } from '@storybook/react-vite'
import { flatSkin, handheldSkin, neonSkin } from '@tetris/react'
import { toolbarArgTypes } from '../stories/in-game.js'
import { SEED } from '../stories/positions.js'
import { positionArgType, Staged, type StagedProps } from '../stories/Staged.js'

/** A skin says how blocks look. Each works in any theme, and costs nothing unless imported. */
const meta: Meta<StagedProps> = {
  title: 'Skins',
  args: { position: 'mid-game', patterns: false },
  argTypes: { ...toolbarArgTypes, position: positionArgType },
}
export default meta

type Story = StoryObj<StagedProps>

export const Flat: Story = { render: (args) => <Staged {...args} seed={SEED} skin={flatSkin} /> }

export const Neon: Story = { render: (args) => <Staged {...args} seed={SEED} skin={neonSkin} /> }

export const Handheld: Story = {
  render: (args) => <Staged {...args} seed={SEED} skin={handheldSkin} />,
}
