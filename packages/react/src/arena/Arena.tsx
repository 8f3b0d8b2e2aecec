import { useEffect, type ReactElement, type ReactNode } from 'react'
import { Box } from '../view/Box.js'
import { showAttacks } from './attacks.js'
import { Seat, type ArenaSeat } from './Seat.js'
import { useSpace, type Space } from './use-space.js'
import { useSameList } from './use-same-list.js'

interface ArenaProps {
  /** Two to eight. */
  readonly seats: readonly ArenaSeat[]
  /** The rounds that it takes to win, for the tally beside each name. */
  readonly firstTo?: number
  /** What lies over the seats, such as a `<ResultCard>`. */
  readonly children?: ReactNode
}

/** Columns for each row. On an upright phone a wider field is too low for a rival to fit beside it. */
const WIDEST_WITH_A_CORNER = 0.6

/** Where small seats go, next to one's own. */
function placeFor(count: number, space: Space, own: ArenaSeat): 'beside' | 'corner' | 'above' {
  if (space !== 'upright') return 'beside'
  const { columns, rows } = own.store.getState().game.rules
  return count === 1 && columns / rows <= WIDEST_WITH_A_CORNER ? 'corner' : 'above'
}

/** How many small seats stand in a row, unless they are a strip above one's own field. */
function seatsAcross(count: number, isNarrow: boolean): number {
  if (isNarrow) return Math.ceil(Math.sqrt(count))
  return count <= 3 ? count : Math.ceil(count / 2)
}

/**
 * The fields of a match. One's own is always whole. The others are whole too if there are two
 * seats and space for both, and otherwise small.
 */
export function Arena({ seats, firstTo = 1, children }: ArenaProps): ReactElement {
  const { space, element, attach } = useSpace()
  const stores = useSameList(seats.map(({ store }) => store))
  useEffect(() => showAttacks(element.current!, stores), [element, stores])

  const isCrowded = space !== 'ample' || seats.length > 2
  const own = seats.filter(({ isOwn }) => isOwn)
  const small = isCrowded ? seats.length - own.length : 0
  const rivals = small === 0 ? undefined : own[0] ? placeFor(small, space, own[0]) : 'alone'
  const isNarrow = space === 'sideways' && rivals === 'beside'
  const across = rivals === 'above' ? small : seatsAcross(small, isNarrow)
  // A phone has no space for the figures of many.
  const isBare = rivals === 'above' || (space !== 'ample' && small > 2)
  const shape = isBare ? 'bare' : rivals === 'corner' ? 'slim' : 'tall'
  // Every seat keeps its place in the tree, so that turning a phone does not restart a bot.
  const group = (isOwn: boolean): ReactNode[] =>
    seats.map(
      (seat, index) =>
        Boolean(seat.isOwn) === isOwn && (
          <Seat
            key={index}
            {...{ seat, index, firstTo }}
            small={isCrowded && !isOwn ? shape : undefined}
          />
        ),
    )

  return (
    <div ref={attach} className="ttr-match" data-space={space}>
      <div className="ttr-seats" data-rivals={rivals}>
        {group(true)}
        <Box classes="ttr-rivals" variables={across > 1 ? { '--_across': across } : undefined}>
          {group(false)}
        </Box>
      </div>
      {children}
    </div>
  )
}
