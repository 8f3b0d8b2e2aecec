import type { Meta, StoryObj } from '@storybook/react-vite'
import { FumenViewer, type FumenViewerProps } from '@tetris/react/fumen'
import { expect, fn } from 'storybook/test'

const meta: Meta<FumenViewerProps> = {
  title: 'Diagrams/FumenViewer',
  component: FumenViewer,
  args: {
    fumen:
      'v115@HhD8FeC8CeH8AeE8JeV8XkAM4jkEloo2Ahoo2ATjTe?EFbcfEO3MXEFb8bDFbUVEvXvxAtgQLHeSL1eNrQiAMn9rDy?oo2AU9UTASYtSASICKEFb82D0N98AwMGoDFWAAAHhD8IeAA?QLAeD8CeA8QLQpNeFrQoAUgKKEFb82D0ow2BFb8bDO388AQ?utNEFbUVEvz0TASI3CElCKyA',
    onPageChange: fn(),
  },
}
export default meta

type Story = StoryObj<FumenViewerProps>

export const Comments: Story = {}

/** The viewer is as high as its tallest page and its longest comment, so the text below holds still. */
export const Turned: Story = {
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    const height = canvasElement.offsetHeight
    await userEvent.click(canvas.getAllByRole('button')[1]!)
    await userEvent.keyboard('{End}')
    await expect(canvas.getByText('Turn it, and two rows clear.')).toBeVisible()
    await expect(args.onPageChange).toHaveBeenLastCalledWith(2)
    await expect(canvasElement.offsetHeight).toBe(height)
  },
}

/** A quiz shows its hold and queue, and "Play from here" deals just those pieces. */
export const Quiz: Story = {
  args: { fumen: 'v115@9gE8EeF8DeG8CeF8NepIYYAFLDmClcJSAVjiSAVG88?A4N88AZ+jFDvhCdtB3nBUsB' },
}

export const OnePage: Story = {
  args: { fumen: 'https://fumen.zui.jp/?v115@9gI8AeI8AeI8AeI8KeAgH', playable: false },
}

export const Unreadable: Story = {
  args: { fumen: 'v115@9gI8AeI8AeI8' },
}
