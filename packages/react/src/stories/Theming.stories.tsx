import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { SEED } from './positions.js'
import { positionArgType, Staged, type StagedProps } from './Staged.js'
import { VARIABLES } from './theme-variables.js'

type Args = Partial<Record<keyof typeof VARIABLES, string>> &
  Pick<StagedProps, 'position' | 'labels'>

/**
 * A theme is a set of `--tetris-*` CSS variables. Pass them as `theme`, or set them in a
 * stylesheet on the game or any ancestor. The four main colours make a whole theme; the other
 * greys are mixed from them. Change any value below, and copy the result from **Show code**.
 */
const meta: Meta<Args> = {
  title: 'Theming',
  args: { position: 'mid-game' },
  argTypes: {
    position: positionArgType,
    labels: { table: { disable: true } },
    ...Object.fromEntries(
      Object.entries(VARIABLES).map(([name, [category, control, description]]) => [
        name,
        { control, description, table: { category, type: { summary: undefined } } },
      ]),
    ),
  },
  render: ({ position, labels, ...variables }) => {
    const theme = Object.fromEntries(Object.entries(variables).filter(([, value]) => value))
    return <Staged seed={SEED} {...{ position, labels, theme }} />
  },
}
export default meta

type Story = StoryObj<Args>

export const FourColours: Story = {
  args: {
    '--tetris-background': '#12343b',
    '--tetris-text': '#eaf6f2',
    '--tetris-field': '#0a2126',
    '--tetris-accent': '#ffc857',
  },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector('[data-tetris]')).toHaveStyle({
      backgroundColor: 'rgb(18, 52, 59)',
    })
  },
}

/** Flat, rounded blocks in a palette of their own. */
export const Pastel: Story = {
  args: {
    '--tetris-background': '#fdeee7',
    '--tetris-text': '#3d2430',
    '--tetris-field': '#fffaf7',
    '--tetris-accent': '#a8325e',
    '--tetris-i': '#7cc7d6',
    '--tetris-j': '#8fa5e6',
    '--tetris-l': '#f4ac78',
    '--tetris-o': '#efcf6c',
    '--tetris-s': '#93cf9c',
    '--tetris-t': '#c39be0',
    '--tetris-z': '#ee8f9b',
    '--tetris-grid': 'transparent',
    '--tetris-radius': '14px',
    '--tetris-block-radius': '30%',
    '--tetris-block-image': 'none',
    '--tetris-block-shadow': 'inset 0 0 0 1px #fffaf7',
  },
}

/** Blocks coloured by their state rather than their kind. */
export const Terminal: Story = {
  args: {
    '--tetris-background': '#031006',
    '--tetris-text': '#6dff8e',
    '--tetris-field': '#031006',
    '--tetris-accent': '#6dff8e',
    '--tetris-active': '#c8ffd4',
    '--tetris-locked': '#1f9c43',
    '--tetris-preview': '#6dff8e',
    '--tetris-frame': '#1f9c43',
    '--tetris-font': 'ui-monospace, monospace',
    '--tetris-radius': '0px',
    '--tetris-block-image': 'none',
    '--tetris-block-shadow': 'inset 0 0 0 1px #031006',
  },
}
