import type { Meta, StoryObj } from '@storybook/react-vite'
import { Online, type OnlineProps } from '@tetris/react/online'
import { expect, fn } from 'storybook/test'

/** To get past the first screen, run `npx --no-install tetris-server` and open a story in two tabs. */
const meta: Meta<OnlineProps> = {
  title: 'Games/Online',
  component: Online,
  args: { server: 'http://localhost:2567', onRoomChange: fn() },
}
export default meta

type Story = StoryObj<OnlineProps>

export const MakeOrJoinARoom: Story = {}

/** One press finds a stranger. The site has named the player, who is not asked. */
export const QuickPlay: Story = { args: { quickPlay: true, name: 'Ann' } }

/** What a static build shows. */
export const WithoutAServer: Story = { args: { server: undefined } }

export const MistypedCode: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    const [name, code] = canvas.getAllByRole('textbox')
    await userEvent.type(name!, 'Ann')
    await userEvent.type(code!, 'K7M0Q{Enter}')
    await expect(canvas.getByRole('alert')).toBeVisible()
  },
}
