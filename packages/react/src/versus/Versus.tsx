import type { GameOptions, MatchState, Player } from '@tetris/engine'
import { forwardRef, useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { DivComponent, DivProps } from '../view/Box.js'
import { refuseProp } from '../view/check-props.js'
import { KeyLegend } from '../parts/KeyLegend.js'
import { Playfield } from '../parts/Layout.js'
import { useResolvedSettings, type PresentationProps } from '../root/presentation.js'
import { Screen } from '../parts/Screen.js'
import { SettingsContext } from '../context/settings.js'
import { TouchControls } from '../parts/TouchControls.js'
import { useHandling } from '../context/use-handling.js'
import { useLatest } from '../context/use-latest.js'
import { Widget, type FocusProps } from '../root/Widget.js'
import { Bot, type BotProps } from '../bot/Bot.js'
import type { KeyMap } from '../input/keys.js'
import { fill } from '../labels/labels.js'
import { announcement } from '../labels/speech.js'
import { GameContext } from '../context/game.js'
import { guarded } from '../store/guarded.js'
import { createMatchStore } from './match-store.js'
import { seatKeys } from './versus-keys.js'

/** Who sits in the second seat: a person, or the bot at one of three strengths. */
export type Opponent = 'human' | 'easy' | 'medium' | 'hard'

/** The props of `<Versus>`. Game options are initial values, as for `<Tetris>`. */
export interface VersusProps
  extends GameOptions, PresentationProps, FocusProps, Omit<DivProps, 'autoFocus'> {
  /** Who plays the second seat: `human` (the default), or the bot at one of three strengths. */
  readonly opponent?: Opponent
  /** Keys for the first player and the second, over the defaults. */
  readonly keys?: readonly [Partial<KeyMap>?, Partial<KeyMap>?]
  /** Called once when the match is decided. */
  readonly onMatchOver?: (winner: Player | 'draw', match: MatchState) => void
  /** Parts such as `<SoundEffects>`, rendered once in each person's game. */
  readonly children?: ReactNode
}

const BOTS: Readonly<Record<Opponent, BotProps | null>> = {
  human: null,
  easy: { piecesPerSecond: 0.5, lookahead: false },
  medium: { piecesPerSecond: 1.2, lookahead: false },
  hard: { piecesPerSecond: 2.5 },
}

const PLAYERS = [0, 1] as const

/**
 * Two games on the same pieces, with one pause and a rematch. Clears send garbage where the rules
 * have an attack table; otherwise it is a race. The first pad plays the first seat.
 */
export const Versus: DivComponent<VersusProps> = /* @__PURE__ */ forwardRef(function Versus(
  {
    preset,
    rules = preset?.rules,
    theme = preset?.theme,
    seed,
    board,
    queue,
    level,
    goal,
    handling,
    opponent = 'human',
    keys,
    labels: givenLabels,
    scoreboard = preset?.scoreboard,
    onMatchOver,
    children,
    ...props
  }: VersusProps,
  ref,
) {
  const bot = BOTS[opponent] as BotProps | null | undefined
  if (bot === undefined) refuseProp('opponent', 'human, easy, medium or hard', opponent)
  const [{ match, seats, runClock }] = useState(() =>
    createMatchStore({ rules, seed, board, queue, level, goal, handling }),
  )
  const shared = { labels: givenLabels, scoreboard }
  const settings = [
    useResolvedSettings(shared, [bot ? preset?.keys : seatKeys(0, keys?.[1]), keys?.[0]]),
    useResolvedSettings(shared, [seatKeys(1, keys?.[0]), keys?.[1]]),
  ] as const
  const { labels } = settings[0]
  const status = useStore(match, (state) => state.status)
  const winner = useStore(match, (state) => state.winner)
  const latest = useLatest(onMatchOver)
  useHandling(seats[0], handling)
  useHandling(seats[1], handling)
  useEffect(() => runClock(), [runClock])
  useEffect(
    () =>
      match.subscribe((state, before) => {
        const { winner: decided } = state
        if (decided !== null && before.winner === null)
          guarded(() => latest.current?.(decided, state))
      }),
    [match, latest],
  )

  const people = bot ? ([0] as const) : PLAYERS
  const nameOf = (player: Player): string =>
    player === 1 && bot ? labels.bot : fill(labels.player, { number: player + 1 })
  const outcomeOf = (decided: MatchState['winner']): string =>
    typeof decided === 'number' ? fill(labels.winner, { name: nameOf(decided) }) : labels.draw
  const inSeat = (player: Player, content: ReactNode): ReactElement => (
    <SettingsContext.Provider key={player} value={settings[player]}>
      <GameContext.Provider value={seats[player]}>{content}</GameContext.Provider>
    </SettingsContext.Provider>
  )

  return (
    <Widget
      {...props}
      ref={ref}
      theme={theme}
      settings={settings[0]}
      seats={[
        { store: seats[0], keys: settings[0].keys },
        ...(bot ? [] : [{ store: seats[1], keys: settings[1].keys }]),
      ]}
      status={status}
      getStatus={() => match.getState().status}
      announce={(game) => (match.getState().winner === null ? announcement(game, labels) : '')}
    >
      <div className="ttr-match">
        <div className="ttr-seats">
          {PLAYERS.map((player) =>
            inSeat(
              player,
              <div
                className="ttr-seat"
                role="group"
                aria-label={nameOf(player)}
                data-player={player}
                data-bot={player === 1 && bot ? '' : undefined}
              >
                <div className="ttr-name">{nameOf(player)}</div>
                <Playfield screen={null} />
                {player === 1 && bot ? <Bot {...bot} /> : children}
              </div>,
            ),
          )}
          <Screen status={status} outcome={outcomeOf(winner)} again={labels.rematch}>
            {status !== 'over' && (
              <div className="ttr-legends">
                {people.map((player) =>
                  inSeat(
                    player,
                    <div className="ttr-legend">
                      <div className="ttr-name">{nameOf(player)}</div>
                      <KeyLegend />
                    </div>,
                  ),
                )}
              </div>
            )}
          </Screen>
        </div>
      </div>
      <TouchControls />
      <div className="ttr-spoken" aria-live="polite">
        {winner !== null && outcomeOf(winner)}
      </div>
    </Widget>
  )
})
