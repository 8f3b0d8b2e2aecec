import type { Meta, StoryObj } from '@storybook/react-vite'
import type { TetrisProps } from '@tetris/react'
import { expect } from 'storybook/test'
import { toolbarArgTypes } from '../in-game.js'
import { cellsIn, gameIn, startButtonIn } from '../inspect.js'
import { SEED } from '../positions.js'
import { Article } from './Article.js'
import { OutsideButtons } from './OutsideButtons.js'
import { OwnLayout } from './OwnLayout.js'
import { OwnTheme } from './OwnTheme.js'
import { SendScore } from './SendScore.js'
import { StepByHand } from './StepByHand.js'

const sources = import.meta.glob<string>(['./*.tsx', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Each recipe is one file, and **Show code** shows all of it. */
const meta: Meta<TetrisProps> = {
  title: 'Recipes',
  argTypes: toolbarArgTypes,
  parameters: { controls: { disable: true } },
}
export default meta

type Story = StoryObj<TetrisProps>

/** With children, `<Tetris>` supplies the store, clock and input, and leaves the layout to you. */
export const YourOwnLayout: Story = {
  parameters: { recipe: sources['./OwnLayout.tsx'] },
  render: (args) => <OwnLayout {...args} seed={SEED} />,
  async play({ canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('c ')
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(4)
    // One piece in hold and one in the queue.
    await expect(cellsIn(canvasElement, 'preview')).toHaveLength(8)
    await userEvent.keyboard('p')
  },
}

/** A theme is an object of CSS variables. The Theming page lists them all. */
export const YourOwnTheme: Story = {
  parameters: { recipe: sources['./OwnTheme.tsx'] },
  render: (args) => <OwnTheme {...args} seed={SEED} />,
}

/** Make the store yourself, and anything on the page can read and drive the game. */
export const ButtonsOutsideTheGame: Story = {
  parameters: { recipe: sources['./OutsideButtons.tsx'] },
  render: (args) => <OutsideButtons {...args} />,
  async play({ canvas, canvasElement, userEvent }) {
    const [newGame, pause, resume] = canvas.getByRole('group', { name: 'Game controls' }).children
    for (const [button, status] of [
      [newGame, 'playing'],
      [pause, 'paused'],
      [resume, 'playing'],
      [pause, 'paused'],
    ] as const) {
      await userEvent.click(button!)
      await expect(gameIn(canvasElement)).toHaveAttribute('data-status', status)
      await expect(gameIn(canvasElement)).toHaveFocus()
    }
  },
}

/** Send the replay rather than the number, and the host can work out the score for itself. */
export const SendingAScoreToAHost: Story = {
  name: 'Sending a Score to a Host',
  parameters: { recipe: sources['./SendScore.tsx'] },
  render: (args) => <SendScore {...args} />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' '.repeat(16))
    const reply = await canvas.findByText(/The host counted/)
    const shown = canvasElement.querySelector('[data-figure="score"] dd')!.textContent
    await expect(reply).toHaveTextContent(` ${shown.replace(/\D/g, '')} points`)
  },
}

/** `<BoardView>` and `<PieceView>` draw plain props, with no game, clock or keys. */
export const DiagramsInAnArticle: Story = {
  parameters: { recipe: sources['./Article.tsx'] },
  render: ({ theme }) => <Article theme={theme} />,
}

/** The engine is a plain reducer. Nothing moves until you dispatch an action, time included. */
export const SteppingTheReducer: Story = {
  parameters: { recipe: sources['./StepByHand.tsx'] },
  render: ({ theme }) => <StepByHand theme={theme} />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Drop' }))
    await expect(canvas.getByRole('status')).toHaveTextContent('clear')
    await expect(cellsIn(canvasElement, 'locked')).toBe('T')
  },
}
