import type { ArgTypes } from '@storybook/react-vite'
import type { ReactElement, ReactNode } from 'react'
import { CHOICES } from './choices.js'
import { SEED } from './positions.js'
import { positionArgType, Staged, type StagedProps } from './Staged.js'

/** The args of a part's story: its own props, and some of the `<Tetris>` around it. */
export type InGame<Props = unknown> = Props &
  Pick<StagedProps, 'position' | 'preset' | 'theme' | 'labels'>

/** The args that the toolbar sets. */
export const toolbarArgTypes: ArgTypes = {
  theme: { table: { disable: true } },
  labels: { table: { disable: true } },
}

export const inGameArgTypes: ArgTypes = {
  ...toolbarArgTypes,
  position: positionArgType,
  preset: {
    description: 'Not a prop: the `preset` of the enclosing `<Tetris>`.',
    control: 'select',
    options: Object.keys(CHOICES.preset),
    mapping: CHOICES.preset,
    table: { category: 'Story', type: { summary: undefined } },
  },
}

/** The props of a `<Tetris>` that holds one part and nothing else. */
export function frame(width: number | 'fit-content' = 'fit-content'): StagedProps {
  return { style: { width, padding: 16 } }
}

/** A story's `render` for a part: `content` gets the part's own props, and goes inside a game. */
export function inGame<Props>(
  content: (props: Props) => ReactNode,
  game?: StagedProps,
): (args: InGame<Props>) => ReactElement {
  return ({ position, preset, theme, labels, ...props }) => (
    <Staged seed={SEED} {...{ position, preset, theme, labels }} {...game}>
      {content(props as Props)}
    </Staged>
  )
}
