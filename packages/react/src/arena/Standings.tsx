import { gameStats, goalUnit, type GameState } from '@tetris/engine'
import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { figureValue, formatFigure, formatNumber, resultFigures } from '../labels/figures.js'
import { english } from '../labels/topics/match.js'

export interface StandingsProps {
  readonly seats: readonly {
    readonly name: string
    readonly game: GameState
    readonly wins?: number
  }[]
  /** The seats that won the round: one, a team's, or none. */
  readonly winners: readonly number[]
  readonly firstTo?: number
}

const OF_A_FIGHT = ['attackPerMinute', 'piecesPerSecond', 'versusScore', 'attack', 'lines'] as const
const OF_A_RACE = ['score', 'lines', 'piecesPerSecond'] as const
/** With more than two seats each has a row, in which only this many figures fit a phone. */
const FIGURES_IN_A_ROW = 2

// oxlint-disable-next-line jsx-a11y/control-has-associated-label -- a table's corner is empty
const corner = (): ReactElement => <td />

/** The seats in the order in which they finished: the winners, then whoever lasted longest. */
function placings({ seats, winners }: StandingsProps): number[] {
  const lasted = (seat: number): number =>
    winners.includes(seat) ? Number.MAX_VALUE : gameStats(seats[seat]!.game).timeMs
  return seats.map((_, seat) => seat).sort((a, b) => lasted(b) - lasted(a))
}

/** Everyone's figures for a round, and the tally of rounds. */
export function Standings({ seats, winners, firstTo = 1 }: StandingsProps): ReactElement {
  const labels = useLabels(english)
  const { game } = seats[0]!
  const hasScore = resultFigures(game).includes('score')
  const unit = goalUnit(game.goal)
  // Under these goals the score decides, even where the players also attack.
  const isFight = game.rules.attack && unit !== 'points' && unit !== 'ms'
  const all = isFight ? OF_A_FIGHT : OF_A_RACE.slice(hasScore ? 0 : 1)
  const isDuel = seats.length === 2
  const lines = all.slice(0, isDuel ? undefined : FIGURES_IN_A_ROW).map((figure) => ({
    name: figure as string,
    label: labels[figure],
    texts: seats.map((seat) =>
      formatFigure(figureValue(seat.game, figure), figure, game.goal, labels.locale),
    ),
  }))
  if (firstTo > 1) {
    const texts = seats.map(({ wins = 0 }) => formatNumber(wins, labels.locale))
    lines.unshift({ name: 'wins', label: labels.wins, texts })
  }

  const nameCell = (seat: number): ReactElement => (
    <th
      scope={isDuel ? 'col' : 'row'}
      data-name=""
      data-winner={winners.includes(seat) ? '' : undefined}
    >
      <bdi>{seats[seat]!.name}</bdi>
    </th>
  )
  const valueCell = ({ name, texts }: (typeof lines)[number], seat: number): ReactElement => (
    <td key={name + seat} data-result={name} data-winner={winners.includes(seat) ? '' : undefined}>
      {texts[seat]}
    </td>
  )

  // Two players face each other across the names of the figures.
  const head = isDuel ? (
    <tr>
      {nameCell(0)}
      {corner()}
      {nameCell(1)}
    </tr>
  ) : (
    <tr>
      {corner()}
      {lines.map(({ name, label }) => (
        <th key={name} scope="col">
          {label}
        </th>
      ))}
    </tr>
  )
  const body = isDuel
    ? lines.map((line) => (
        <tr key={line.name}>
          {valueCell(line, 0)}
          <th scope="row">{line.label}</th>
          {valueCell(line, 1)}
        </tr>
      ))
    : placings({ seats, winners }).map((seat) => (
        <tr key={seat}>
          {nameCell(seat)}
          {lines.map((line) => valueCell(line, seat))}
        </tr>
      ))
  return (
    <table className="ttr-standings" data-duel={isDuel ? '' : undefined}>
      <thead>{head}</thead>
      <tbody>{body}</tbody>
    </table>
  )
}
