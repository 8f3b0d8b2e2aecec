import type { Args, Decorator } from '@storybook/react-vite'
import { Component, type ReactNode } from 'react'
import { useArgs, useEffect } from 'storybook/preview-api'
import { SAMPLES } from '../packages/react/src/stories/choices.ts'
import { INITIAL_PROPS } from './arg-types.ts'
import { argsWithToolbar, isDark } from './toolbar.ts'

interface RefusalProps {
  /** The controls' values if any was changed. A story that fails as written must fail its test. */
  readonly edits: string | undefined
  readonly children: ReactNode
}

interface RefusalState {
  readonly edits?: string
  readonly error?: Error
}

/** Shows why a control's value was refused, until it is changed again. */
class Refusal extends Component<RefusalProps, RefusalState> {
  override state: RefusalState = {}

  static getDerivedStateFromError(error: Error): RefusalState {
    return { error }
  }

  static getDerivedStateFromProps({ edits }: RefusalProps, state: RefusalState): RefusalState {
    return edits === state.edits ? state : { edits, error: undefined }
  }

  override render(): ReactNode {
    const { error, edits } = this.state
    if (error && !edits) throw error
    return error ? <p role="alert">{String(error)}</p> : this.props.children
  }
}

const REMOUNT_ON = [...INITIAL_PROPS, 'position', 'preset', 'autoPlay']

function isBlank(value: unknown): boolean {
  return value?.constructor === Object && Object.keys(value).length === 0
}

/** "Set object" gives any prop `{}`, which few accept. It stands for a sample, or for nothing yet. */
function useSamples(args: Args): Args {
  const [, updateArgs] = useArgs()
  const blank = Object.keys(args).filter((name) => isBlank(args[name]))
  const samples = Object.fromEntries(blank.map((name) => [name, SAMPLES[name]]))
  useEffect(() => {
    const known = Object.entries(samples).filter(([, sample]) => sample)
    if (known.length > 0) updateArgs(Object.fromEntries(known))
  })
  return { ...args, ...samples }
}

/** Puts a story on a page in the toolbar's theme, and mounts it again when an initial value changes. */
export const OnCanvas: Decorator = (Story, context) => {
  const { unmappedArgs, initialArgs, globals, viewMode } = context
  const args = useSamples(context.args)
  const values = JSON.stringify(unmappedArgs)
  return (
    <div className="canvas" data-view={viewMode} data-dark={isDark(globals.theme) || undefined}>
      <Refusal edits={values === JSON.stringify(initialArgs) ? undefined : values}>
        <Story
          key={JSON.stringify(REMOUNT_ON.map((name) => args[name] as unknown))}
          args={argsWithToolbar({ ...context, args })}
        />
      </Refusal>
    </div>
  )
}
