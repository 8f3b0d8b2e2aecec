import type { GameState, Mechanic, Replay } from '@tetris/engine'
import { forwardRef, useImperativeHandle, useRef, type ReactNode } from 'react'
import { useStateFor } from '../context/use-state-for.js'
import { english } from '../labels/topics/replay.js'
import { Frame } from '../root/Frame.js'
import { useResolvedSettings, type PresentationProps } from '../root/presentation.js'
import type { InputProps } from '../root/Widget.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { canPlayOn, PlayOn } from './PlayOn.js'
import { figuresFor, roundsOf } from './rounds.js'
import { RoundView } from './RoundView.js'

/** The props of `<ReplayViewer>`. Of a `preset` it takes the look; a replay has its own rules. */
export interface ReplayViewerProps extends PresentationProps, DivProps {
  /**
   * From `store.getReplay()` or `parseReplay`; a list of them, one for each seat of a round; or a
   * list of rounds, as `<Versus>` gives. Another replay starts from its beginning.
   */
  readonly replay: Replay | readonly Replay[] | readonly (readonly Replay[])[]
  /** Plays at once, rather than waiting for the button. */
  readonly autoPlay?: boolean
  /** What to call the seats of a match. */
  readonly names?: readonly string[]
  /** Marks the finesse faults of a single game on the time line; true by default. */
  readonly finesse?: boolean
  /**
   * Called by "Play from here" with the game at that moment, to `store.load`. Without it, the
   * viewer gives way to that game by itself; `null` takes the button away.
   */
  readonly onPlayFrom?: ((game: GameState) => void) | null
  /** Those of the game, or its `preset`'s. Without them the viewer cannot play on from it. */
  readonly mechanics?: readonly Mechanic[]
  /** As for `<Tetris>`, of the game that "Play from here" begins. */
  readonly onStatusChange?: InputProps['onStatusChange']
  /** Parts such as `<SoundEffects>`, which see the replayed game, or the first seat's. */
  readonly children?: ReactNode
}

/** Shows a recorded game or match, with play, pause, speed, a scrubber and steps by piece. */
export const ReplayViewer: DivComponent<ReplayViewerProps> = /* @__PURE__ */ forwardRef(
  function ReplayViewer(
    {
      replay,
      autoPlay = false,
      names,
      finesse = true,
      onPlayFrom,
      onStatusChange,
      preset,
      mechanics = preset?.mechanics ?? [],
      theme = preset?.theme,
      scoreboard = preset?.scoreboard,
      labels,
      children,
      ...props
    }: ReplayViewerProps,
    ref,
  ) {
    const rounds = roundsOf(replay)
    const { start } = rounds[0]![0] ?? {}
    scoreboard ??= start?.rules && figuresFor(start, rounds[0]!.length > 1)
    const settings = useResolvedSettings({ labels, scoreboard }, [])
    const root = useRef<HTMLDivElement>(null)
    useImperativeHandle(ref, () => root.current!, [])
    const [game, playOn] = useStateFor<GameState>(start)
    const playFrom = (shown: Replay): ReplayViewerProps['onPlayFrom'] =>
      onPlayFrom === undefined && canPlayOn(shown, mechanics) ? playOn : onPlayFrom

    function goBack(): void {
      playOn()
      // The viewer can take the focus once it shows again.
      requestAnimationFrame(() =>
        root.current?.querySelector<HTMLElement>('[data-play-from]')?.focus(),
      )
    }

    const { patterns, className, style } = props
    const skin = props.skin ?? preset?.skin
    return (
      <>
        <Frame
          aria-label={{ ...english, ...settings.labels }.replay}
          {...props}
          {...(game && { style: { display: 'none' } })}
          {...{ settings, theme, skin }}
          ref={root}
          classes="ttr-replay"
        >
          <RoundView {...{ rounds, autoPlay, names, finesse, playFrom }}>{children}</RoundView>
        </Frame>
        {game && (
          <PlayOn
            {...{ game, preset, theme, skin, patterns, scoreboard, labels, className, style }}
            offered={mechanics}
            onStatusChange={onStatusChange}
            onBack={goBack}
          />
        )}
      </>
    )
  },
)
