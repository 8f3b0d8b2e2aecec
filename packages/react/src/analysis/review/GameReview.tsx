import type { Replay } from '@tetris/engine'
import { forwardRef, type ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { useStateFor } from '../../context/use-state-for.js'
import { Select, type SelectProps } from '../../forms/Select.js'
import { numbered } from '../../labels/numbered.js'
import { english as matchWords } from '../../labels/topics/match.js'
import { Diverged } from '../../replay/Diverged.js'
import { roundsOf } from '../../replay/rounds.js'
import { Frame } from '../../root/Frame.js'
import { useResolvedSettings } from '../../root/presentation.js'
import type { DivComponent, DivProps } from '../../view/Box.js'
import type { RetryProps } from './Retry.js'
import { SeatReview } from './SeatReview.js'
import { useWords } from './words.js'

/** The props of `<GameReview>`. The controls and `onStatusChange` are for "Try it again". */
export interface GameReviewProps extends RetryProps, Omit<DivProps, 'children'> {
  /** A replay; a list of them, one for each seat of a round; or a list of rounds. */
  readonly replay: Replay | readonly Replay[] | readonly (readonly Replay[])[]
  /** What to call the seats of a match. */
  readonly names?: readonly string[]
  /** The seat to review first, from 0. */
  readonly defaultSeat?: number
}

function Choice(props: SelectProps<number>): ReactElement | null {
  return props.options.length > 1 ? <Select {...props} className="ttr-button ttr-select" /> : null
}

interface MatchProps extends Pick<GameReviewProps, 'replay' | 'names' | 'defaultSeat'> {
  readonly game: RetryProps
}

function MatchReview({ replay, names, defaultSeat = 0, game }: MatchProps): ReactElement {
  const words = useWords()
  const { round: roundLabel, player } = useLabels(matchWords)
  const rounds = roundsOf(replay)
  const [chosen, choose] = useStateFor<{ round: number; seat: number }>(rounds[0]![0])
  const wanted = chosen ?? { round: 0, seat: defaultSeat }
  const round = wanted.round in rounds ? wanted.round : 0
  const seats = rounds[round]!
  const seat = wanted.seat in seats ? wanted.seat : 0
  const nameOf = (index: number): string => names?.[index] || numbered(player, index, words.locale)
  return (
    <SeatReview replay={seats[seat]!} game={game}>
      <div className="ttr-review-actions">
        <Choice
          label={words.reviewPlayer}
          options={seats.map((_, index) => [index, nameOf(index)])}
          value={seat}
          onChange={(value) => choose({ ...wanted, seat: value })}
        />
        <Choice
          label={words.reviewRound}
          options={rounds.map((_, index) => [index, numbered(roundLabel, index, words.locale)])}
          value={round}
          onChange={(value) => choose({ ...wanted, round: value })}
        />
      </div>
      <Diverged replays={[seats[seat]!]} nameOf={() => nameOf(seat)} />
    </SeatReview>
  )
}

/**
 * Grades each piece of a recorded game in a worker, shows the better move and says why, and lets
 * the player try the moment again. It needs `@tetris/react/analysis.css` as well as `styles.css`.
 *
 * @example
 * <GameReview replay={store.getReplay()} />
 */
export const GameReview: DivComponent<GameReviewProps> = /* @__PURE__ */ forwardRef(
  function GameReview(
    {
      replay,
      names,
      defaultSeat,
      preset,
      theme = preset?.theme ?? 'auto',
      skin = preset?.skin,
      patterns,
      labels,
      keys,
      pad,
      touch,
      handling,
      onStatusChange,
      ...props
    }: GameReviewProps,
    ref,
  ) {
    const settings = useResolvedSettings({ labels }, [])
    const look = { theme, skin, patterns }
    const game = { ...look, preset, labels, keys, pad, touch, handling, onStatusChange }
    return (
      <Frame
        aria-label={settings.labels.review}
        {...props}
        {...look}
        ref={ref}
        settings={settings}
        classes="ttr-review"
      >
        <MatchReview {...{ replay, names, defaultSeat, game }} />
      </Frame>
    )
  },
)
