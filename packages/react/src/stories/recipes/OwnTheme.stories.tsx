import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { toolbarArgTypes } from '../in-game.js'
import { SEED } from '../positions.js'
import { OwnTheme } from './OwnTheme.js'
import source from './OwnTheme.tsx?raw'

/** A theme is an object of CSS variables. The Theming page lists them all. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes/Your own theme',
  argTypes: toolbarArgTypes,
  parameters: { recipe: source, controls: { disable: true } },
}
export default meta

export const Example: StoryObj<TetrisProps> = {
  render: (args) => <OwnTheme {...args} seed={SEED} />,
}
