import type { Meta, StoryObj } from '@storybook/react-vite'
import { PieceView, type PieceViewProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { CHOICES, choose } from '../stories/choices.js'
import { cellsIn } from '../stories/inspect.js'

const meta: Meta<PieceViewProps> = {
  title: 'Diagrams/PieceView',
  component: PieceView,
  args: { piece: 'T', rotation: 0 },
}
export default meta

type Story = StoryObj<PieceViewProps>

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 24 } as const

export const OnePiece: Story = {
  play: ({ canvasElement }) => expect(cellsIn(canvasElement, 'preview')).toBe('TTTT'),
}

export const AllSeven: Story = {
  argTypes: { piece: { control: false } },
  render: (args) => (
    <div style={ROW}>
      {Object.values(CHOICES.piece).map((piece) => (
        <PieceView key={piece} {...args} piece={piece} />
      ))}
    </div>
  ),
}

export const Patterns: Story = { ...AllSeven, args: { patterns: true } }

export const Rotations: Story = {
  args: { piece: 'L' },
  argTypes: { rotation: { control: false } },
  render: (args) => (
    <div style={ROW}>
      {[0, 1, 2, 3].map((rotation) => (
        <PieceView key={rotation} {...args} rotation={rotation} />
      ))}
    </div>
  ),
}

/** Under the NES rules, T, J and L begin flat side up. */
export const OtherRules: Story = { ...AllSeven, args: choose('rules', 'nesRules') }

/** `color` picks one of the theme's `--tetris-color-*` variables. */
export const DrawnColour: Story = {
  args: { color: 2, theme: { '--tetris-color-1': '#1f3fd1', '--tetris-color-2': '#12962a' } },
  argTypes: { theme: { control: false } },
}

/** Inside a paragraph it takes the size of the text. Elsewhere, `inline` asks for that. */
export const InASentence: Story = {
  name: 'In a Sentence',
  render: (args) => (
    <p>
      Keep the <PieceView {...args} /> for the slot, and the <PieceView piece="I" /> for the well.
    </p>
  ),
}
