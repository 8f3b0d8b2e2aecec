import type { Handling } from '@tetris/engine'
import { forwardRef, useSyncExternalStore, type ComponentType, type ReactNode } from 'react'
import type { MatchResult } from '#protocol'
import type { GameReviewProps } from '../analysis/review/GameReview.js'
import type { KeyMap } from '../input/keys.js'
import { leaguePreset } from '../presets/league.js'
import { nesPreset } from '../presets/nes.js'
import { Frame } from '../root/Frame.js'
import { useResolvedSettings, type PresentationProps } from '../root/presentation.js'
import type { InputProps } from '../root/Widget.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { BetweenMatches } from './BetweenMatches.js'
import { Entry } from './Entry.js'
import { Match } from './Match.js'
import { MatchWidget } from './MatchWidget.js'
import { linkToThisPage, readRoomCode, roomOfThisPage } from './room-code.js'
import type { OnlinePlayer } from './session.js'
import { NoServer, Returning } from './Splash.js'
import { never, nothing, useSession } from './use-session.js'

/** The props of `<Online>`. The room, and not the page, chooses the rules. */
export interface OnlineProps
  extends
    Omit<PresentationProps, 'preset'>,
    Pick<InputProps, 'pad' | 'touch' | 'onStatusChange'>,
    Omit<DivProps, 'autoFocus'> {
  /**
   * The address of `tetris-server`, such as `https://play.example.com` or `/rooms`. Without one,
   * the component says that the site has no server.
   */
  readonly server: string | undefined
  /** What to call the player, who is then not asked. A name from `authenticate` overrides it. */
  readonly name?: string
  /** For the server's `authenticate`. The latest is sent again after every lost connection. */
  readonly token?: string
  /** Offers a button that pairs the player with a stranger, or with a bot if nobody comes. */
  readonly quickPlay?: boolean
  /** The code of a room to join. By default, the `room` parameter of the page's address. */
  readonly room?: string
  /** Called with its code on entering another room than `room`, and with `null` on leaving. */
  readonly onRoomChange?: (room: string | null) => void
  /** Called once for each match that this tab played or watched. Trust only the server's own. */
  readonly onMatchOver?: (result: MatchResult<OnlinePlayer>) => void
  /** Pass `GameReview`, and the lobby offers a review of the last match. */
  readonly review?: ComponentType<GameReviewProps>
  /** The link that invites others. By default, this page's address with `?room=`. */
  readonly link?: (room: string) => string
  /** Keys for any of the controls; the others keep theirs. */
  readonly keys?: Partial<KeyMap>
  /** How held keys feel for this player. */
  readonly handling?: Partial<Handling>
  /** Parts such as `<SoundEffects>`, rendered in the player's own game during a match. */
  readonly children?: ReactNode
}

const NO_LIFE_CYCLE_KEYS: Partial<KeyMap> = { start: [], pause: [], restart: [] }

/**
 * Matches over the network for two to eight, with their lobby and replays. It needs a running
 * `tetris-server`, the `colyseus.js` package, and `import '@tetris/react/online.css'`.
 *
 * @example
 * <Online server="https://play.example.com" />
 */
export const Online: DivComponent<OnlineProps> = /* @__PURE__ */ forwardRef(function Online(
  {
    server,
    name,
    token,
    quickPlay = false,
    room: givenRoom,
    onRoomChange,
    onMatchOver,
    review: Review,
    link = linkToThisPage,
    keys,
    handling,
    pad,
    touch,
    onStatusChange,
    labels,
    scoreboard,
    children,
    ...props
  }: OnlineProps,
  ref,
) {
  const pagesRoom = useSyncExternalStore(never, roomOfThisPage, nothing)
  const invitation = givenRoom ?? pagesRoom
  const { session, state, isChecking, problem, enter, leave } = useSession(server, {
    invitation: invitation ? readRoomCode(invitation) : null,
    token: token || undefined,
    onRoomChange,
    onMatchOver,
  })
  const preset = state?.round?.rules.attack === null ? nesPreset : leaguePreset
  const settings = useResolvedSettings({ labels, scoreboard: scoreboard ?? preset.scoreboard }, [
    leaguePreset.keys,
    keys,
    NO_LIFE_CYCLE_KEYS,
  ])
  const frame = { ...props, ref, settings }
  const panel = { role: undefined, ...frame, classes: 'ttr-room', 'data-online': 'panel' }

  if (!session || !state?.room) {
    return (
      <Frame {...panel}>
        {!server ? (
          <NoServer />
        ) : state?.connection === 'reconnecting' ? (
          <Returning onLeave={leave} />
        ) : (
          <Entry
            {...{ invitation, name, quickPlay, isChecking, problem }}
            hasToken={Boolean(token)}
            isConnecting={session !== null && !isChecking}
            onEnter={enter}
          />
        )}
      </Frame>
    )
  }

  const { room, round } = state
  const { fields, command } = session
  if (room.phase === 'match' && room.match && round) {
    return (
      <MatchWidget {...frame} {...{ handling, pad, touch, onStatusChange }} store={fields.own}>
        <Match {...state} {...{ room, round, fields }} match={room.match} onLeave={leave} />
        {children}
      </MatchWidget>
    )
  }

  const { theme, skin, patterns } = props
  const look = { labels, theme, skin, patterns }
  const controls = { preset, keys, pad, touch, handling, onStatusChange }
  return (
    <Frame {...panel}>
      <BetweenMatches
        {...state}
        {...{ room, command }}
        link={link(state.code)}
        look={look}
        renderReview={Review && ((match) => <Review {...look} {...controls} {...match} />)}
        onEnter={enter}
        onLeave={leave}
      />
    </Frame>
  )
})
