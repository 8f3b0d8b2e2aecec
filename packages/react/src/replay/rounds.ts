import { goalUnit, type GameState, type Replay } from '@tetris/engine'
import { resultFigures, type Figure } from '../labels/figures.js'
import { refuseProp } from '../view/check-props.js'

/** One game; a round, with a replay for each seat; or a match, as a list of rounds. */
export type Watchable = Replay | readonly Replay[] | readonly (readonly Replay[])[]

const MOST_SEATS = 8

/** Anything watchable as rounds of seats. Each replay is checked when it is played. */
export function roundsOf(replay: Watchable): readonly (readonly Replay[])[] {
  const list: readonly unknown[] = Array.isArray(replay) ? replay : [replay]
  const rounds = (list.length > 0 && list.every(Array.isArray) ? list : [list]) as Replay[][]
  if (rounds.some(({ length }) => length < 1 || length > MOST_SEATS)) {
    refuseProp('replay', `a replay, a list of 1 to ${MOST_SEATS}, or a list of such lists`, replay)
  }
  return rounds
}

const OF_PACE: readonly Figure[] = ['piecesPerSecond', 'keysPerPiece']
const OF_ATTACK: readonly Figure[] = ['attackPerMinute', 'versusScore', 'attack']

/** What to show of a game if nobody has chosen: a score and an attack only where the rules have them. */
export function figuresFor(game: GameState, isMatch: boolean): Figure[] {
  const attack = game.rules.attack ? OF_ATTACK : []
  if (isMatch && attack.length > 0) return [...attack, ...OF_PACE]
  const points: Figure[] = resultFigures(game).includes('score') ? ['score', 'level'] : []
  // A goal of rows has a figure of its own, and the sides have no room for both.
  const hasRowsToGo = goalUnit(game.goal) === 'lines' || goalUnit(game.goal) === 'garbage'
  const lines: Figure[] = hasRowsToGo && attack.length > 0 ? [] : ['lines']
  const grade: Figure[] = game.rules.grades ? ['grade'] : []
  return [...grade, ...points, ...lines, ...OF_PACE, ...attack]
}
