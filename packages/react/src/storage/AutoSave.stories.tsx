import type { Meta, StoryObj } from '@storybook/react-vite'
import { AutoSave, DefaultLayout, readBestResults, type AutoSaveProps } from '@tetris/react'
import type { ReactNode } from 'react'
import { expect, fn, waitFor } from 'storybook/test'
import { inGame, toolbarArgTypes, type InGame } from '../stories/in-game.js'
import { cellsIn, gameIn, startButtonIn } from '../stories/inspect.js'

const content = (props: AutoSaveProps): ReactNode => [
  <DefaultLayout key="layout" />,
  <AutoSave key="save" {...props} />,
]
const render = inGame(content)

const meta: Meta<InGame<AutoSaveProps>> = {
  title: 'Extras/AutoSave',
  component: AutoSave,
  args: { storageKey: 'tetris-story', onBest: fn(), onError: fn() },
  argTypes: toolbarArgTypes,
  render,
}
export default meta

type Story = StoryObj<InGame<AutoSaveProps>>

/** For stories that must begin with nothing stored. */
const fresh: Story = {
  args: { storageKey: 'tetris-story-fresh' },
  beforeEach({ args }) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${args.storageKey}:`))
    for (const key of keys) localStorage.removeItem(key)
  },
}

/** Play a few pieces, then reload the page. */
export const Saving: Story = {}

export const ComingBack: Story = {
  ...fresh,
  tags: ['!autodocs'],
  async play({ args, canvasElement, mount, userEvent }) {
    await mount(<div key="first visit">{render(args)}</div>)
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard('  p')
    const before = gameIn(canvasElement)
    await mount(<div key="second visit">{render(args)}</div>)
    await expect(before).not.toBeInTheDocument()
    await waitFor(() => expect(gameIn(canvasElement)).toHaveAttribute('data-status', 'paused'))
    await expect(cellsIn(canvasElement, 'locked')).toHaveLength(8)
  },
}

export const KeepingTheBest: Story = {
  ...fresh,
  tags: ['!autodocs'],
  render: inGame(content, { board: ['XXXX..XXXX'], queue: 'O', goal: { type: 'lines', lines: 1 } }),
  async play({ args, canvasElement, userEvent }) {
    await userEvent.click(startButtonIn(canvasElement))
    await userEvent.keyboard(' ')
    await expect(args.onBest).toHaveBeenCalledOnce()
    await expect(readBestResults(args.storageKey)).toMatchObject([{ result: { lines: 1 } }])
  },
}
