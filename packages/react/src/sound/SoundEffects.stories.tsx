import type { Meta, StoryObj } from '@storybook/react-vite'
import { DefaultLayout, SoundEffects, type SoundEffectsProps } from '@tetris/react'
import { expect, spyOn } from 'storybook/test'
import { inGame, inGameArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn, gameIn } from '../stories/inspect.js'

const meta: Meta<InGame<SoundEffectsProps>> = {
  title: 'Extras/SoundEffects',
  component: SoundEffects,
  args: { position: 'ready', volume: 0.5, muted: false },
  argTypes: inGameArgTypes,
  render: inGame((props: SoundEffectsProps) => [
    <DefaultLayout key="layout" />,
    <SoundEffects key="sound" {...props} />,
  ]),
}
export default meta

type Story = StoryObj<InGame<SoundEffectsProps>>

/** Drops a piece as a visitor would, and counts the tones instead of sounding them. */
function sounds(isHeard: boolean): Story['play'] {
  return async ({ canvasElement, userEvent }) => {
    const start = spyOn(AudioScheduledSourceNode.prototype, 'start').mockReturnValue()
    const stop = spyOn(AudioScheduledSourceNode.prototype, 'stop').mockReturnValue()
    const active = spyOn(UserActivation.prototype, 'hasBeenActive', 'get').mockReturnValue(true)
    try {
      await userEvent.click(gameIn(canvasElement))
      await userEvent.keyboard(' ')
      await expect(cellsIn(canvasElement, 'locked')).toHaveLength(4)
      await expect(start.mock.calls.length > 0).toBe(isHeard)
    } finally {
      for (const spy of [start, stop, active]) spy.mockRestore()
    }
  }
}

/** Start a game to hear it. */
export const WithSound: Story = {}

export const Dropping: Story = {
  tags: ['!autodocs'],
  args: { position: 'empty' },
  play: sounds(true),
}

export const Muted: Story = {
  tags: ['!autodocs'],
  args: { position: 'empty', muted: true },
  play: sounds(false),
}
