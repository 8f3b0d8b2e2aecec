import { matchWinner } from '@tetris/engine'
import { useContext, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useLabels } from '../context/use-labels.js'
import { figureText, rankingFigure } from '../labels/figures.js'
import { fill } from '../labels/labels.js'
import { endTitle } from '../labels/speech.js'
import { english as matchWords } from '../labels/topics/match.js'
import { english } from '../labels/topics/replay.js'
import { TeamsContext } from './teams.js'
import type { Viewer } from './viewer-store.js'

interface EndingProps {
  readonly viewer: Viewer
  readonly nameOf: (seat: number) => string
}

/** How the game or the round ended, once the replay has got there. */
export function Ending({ viewer, nameOf }: EndingProps): ReactElement {
  const labels = useLabels(english)
  const { draw, winner: wins } = useLabels(matchWords)
  const teams = useContext(TeamsContext)
  const isAtEnd = useStore(viewer.clock, (ms) => ms === viewer.endMs)

  function outcome(): string {
    const games = viewer.seats.map((seat) => seat.getState().game)
    if (games.length > 1) {
      const winner = matchWinner(games, teams?.ofSeats)
      if (winner === null) return labels.recordingEnds
      return winner === 'draw' ? draw : fill(wins, { name: (teams?.nameOf ?? nameOf)(winner) })
    }
    const game = games[0]!
    if (!game.ending) return labels.recordingEnds
    const { reason, won } = game.ending
    const figure = rankingFigure(game)
    const isStackedOut = reason === 'blockOut' || reason === 'lockOut' || reason === 'topOut'
    const detail = `${labels[figure]} ${figureText(game, figure, labels.locale)}`
    return [endTitle(game, labels), isStackedOut && labels.toppedOut, won && detail]
      .filter(Boolean)
      .join(' · ')
  }

  return (
    <span role="status" data-ending={isAtEnd ? '' : undefined}>
      {isAtEnd && outcome()}
    </span>
  )
}
