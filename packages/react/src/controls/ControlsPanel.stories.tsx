import type { Meta, StoryObj } from '@storybook/react-vite'
import { ControlsPanel, type ControlsPanelProps } from '@tetris/react'
import { expect, fn } from 'storybook/test'
import { choose, CHOICES } from '../stories/choices.js'
import { toolbarArgTypes } from '../stories/in-game.js'

/** These stories hold their value still. "A player's own controls", under Recipes, is live. */
const meta: Meta<ControlsPanelProps> = {
  title: 'Extras/ControlsPanel',
  component: ControlsPanel,
  args: { value: { handling: { repeatDelayMs: 120 } }, onChange: fn() },
  argTypes: {
    ...toolbarArgTypes,
    preset: { control: 'select', options: Object.keys(CHOICES.preset), mapping: CHOICES.preset },
    rules: { control: 'select', options: Object.keys(CHOICES.rules), mapping: CHOICES.rules },
    sections: { control: 'check', options: ['keys', 'pad', 'handling', 'touch'] },
  },
}
export default meta

type Story = StoryObj<ControlsPanelProps>

export const Everything: Story = {}

/** It starts from the preset's keys, and offers only what the rules allow. */
export const ForAPreset: Story = {
  args: { ...choose('preset', 'squaresPreset'), sections: ['keys', 'handling'] },
}

/** A key that two controls share is explained. */
export const WithAClash: Story = {
  args: { value: { keys: { restart: ['Enter'] } }, sections: ['keys'] },
}

export const Rebinding: Story = {
  tags: ['!autodocs'],
  args: { sections: ['keys'] },
  async play({ args, canvasElement, userEvent }) {
    const leftKey = canvasElement.querySelector('[data-control="moveLeft"] button')!
    await userEvent.click(leftKey)
    await userEvent.keyboard('{Escape}')
    await expect(args.onChange).not.toHaveBeenCalled()
    await userEvent.click(leftKey)
    await userEvent.keyboard('x')
    await expect(args.onChange).toHaveBeenCalledWith({
      ...args.value,
      keys: { moveLeft: ['x'], rotateCw: ['ArrowUp'] },
    })
  },
}
