import type { Handling, Rules } from '@tetris/engine'
import { createContext, forwardRef, useContext, useId, type Context } from 'react'
import type { ReactElement, ReactNode } from 'react'
import { Playfield } from '../../parts/Playfield.js'
import { TouchControls } from '../../parts/TouchControls.js'
import { Frame } from '../../root/Frame.js'
import { useResolvedSettings } from '../../root/presentation.js'
import { Tetris, type TetrisProps } from '../../root/Tetris.js'
import type { TetrisStore } from '../../store/store.js'
import type { DivComponent, DivProps } from '../../view/Box.js'
import type { ThemeProps } from '../../view/Themed.js'

/** What `<AnalysisBoard>` and `<OpenerTrainer>` both take. */
export interface WorkspaceProps
  extends
    ThemeProps,
    Pick<TetrisProps, 'labels' | 'keys' | 'pad' | 'touch' | 'autoFocus'>,
    Omit<DivProps, 'autoFocus'> {
  /**
   * The rules, which are played without gravity; `guidelineRules` by default. They need the usual
   * seven pieces, and are an initial value.
   */
  readonly rules?: Rules
  /** The player's key repeat and soft-drop speed. */
  readonly handling?: Partial<Handling>
  /** Picks the first pieces that are dealt. Without it, they differ on each visit. */
  readonly seed?: number | string
  /** Parts to put inside the game, such as `<SoundEffects>`. */
  readonly children?: ReactNode
}

interface Surroundings {
  /** The root's id, for `data-tetris-for`. */
  readonly id: string
  readonly look: ThemeProps
  readonly game: TetrisProps
}

const SurroundingsContext: Context<Surroundings> = /* @__PURE__ */ createContext<Surroundings>({
  id: '',
  look: {},
  game: {},
})

/** The theme, for a diagram. */
export function useLook(): ThemeProps {
  return useContext(SurroundingsContext).look
}

interface FrameProps extends Omit<WorkspaceProps, 'rules' | 'seed' | 'autoFocus'> {
  readonly classes: string
  /** What the host put inside the game. */
  readonly parts: ReactNode
}

/** The root of a stage with a panel beside or under it. Its buttons leave the game its keys. */
export const Workspace: DivComponent<FrameProps> = /* @__PURE__ */ forwardRef(function Workspace(
  { classes, parts, children, labels, keys, pad, touch, handling, ...others }: FrameProps,
  ref,
) {
  const { theme = 'auto', skin, patterns, ...props } = others
  const settings = useResolvedSettings({ labels }, [keys])
  const ownId = useId()
  const { id = ownId } = props
  const look = { theme, skin, patterns }
  const game = { ...look, labels, keys, pad, touch, handling, children: parts }
  return (
    <Frame
      {...props}
      {...look}
      {...{ id, settings }}
      ref={ref}
      classes={`ttr-workspace ${classes}`}
    >
      <SurroundingsContext.Provider value={{ id, look, game }}>
        <div className="ttr-workspace-body">{children}</div>
      </SurroundingsContext.Provider>
    </Frame>
  )
})

/** Buttons that a click or a tap presses without taking the keys from the game. */
export function GameButtons(props: DivProps): ReactElement {
  const { id } = useContext(SurroundingsContext)
  return <div role="group" {...props} data-tetris-for={id} />
}

interface StageGameProps {
  readonly store: TetrisStore
  readonly takesFocus: boolean
  /** The board. */
  readonly children: ReactNode
}

export function StageGame({ store, takesFocus, children }: StageGameProps): ReactElement {
  const { game } = useContext(SurroundingsContext)
  const own: TetrisProps = {
    autoFocus: takesFocus,
    pauseOnBlur: false,
    scoreboard: ['lines', 'pieces'],
  }
  return (
    <div className="ttr-workspace-stage">
      <Tetris {...game} {...own} store={store}>
        <Playfield>{children}</Playfield>
        <TouchControls />
        {game.children}
      </Tetris>
    </div>
  )
}
