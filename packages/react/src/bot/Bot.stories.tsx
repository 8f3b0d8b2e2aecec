import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bot, DefaultLayout, type BotProps } from '@tetris/react'
import { expect, waitFor } from 'storybook/test'
import { choose } from '../stories/choices.js'
import { inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { figureIn, startButtonIn } from '../stories/inspect.js'

const meta: Meta<InGame<BotProps>> = {
  title: 'Extras/Bot',
  component: Bot,
  args: { position: 'ready', piecesPerSecond: 2 },
  argTypes: inGameArgTypes,
  render: inGame(
    (props: BotProps) => [<DefaultLayout key="layout" />, <Bot key="bot" {...props} />],
    { pauseOnBlur: false },
  ),
}
export default meta

type Story = StoryObj<InGame<BotProps>>

/** Press Start and watch. The controls apply from the next piece. */
export const Watching: Story = {}

/** The top of the ladder spins, chains and clears the field. It thinks in a worker. */
export const Master: Story = { args: { level: 'master', piecesPerSecond: 3.5 } }

/** It plays any rules. */
export const Nes: Story = { name: 'NES', args: choose('preset', 'nesPreset') }

export const ClearingLines: Story = {
  tags: ['!autodocs'],
  args: { piecesPerSecond: 15 },
  async play({ canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await waitFor(() => expect(Number(figureIn(canvasElement, 'lines'))).toBeGreaterThan(1), {
      timeout: 30_000,
    })
    await userEvent.keyboard('p')
  },
}
