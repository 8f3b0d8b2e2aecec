import type { ClearEvent } from '../events.js'
import type { Spin } from '../../rules/piece.js'
import { entryFor, type ClearTable } from '../../rules/rules.js'
import type { Draft, GameState } from '../state.js'

const CLEAR_KINDS = ['single', 'double', 'triple', 'four'] as const

export function valueOfLock(table: ClearTable, spin: Spin, lines: number): number {
  const row = spin === 'none' ? table.plain : spin === 'mini' ? table.miniSpin : table.fullSpin
  return entryFor(row, lines)
}

export function levelForLines({ rules: { levels }, setup }: GameState, lines: number): number {
  if (!levels) return setup.level
  const beyond = lines - entryFor(levels.firstLevelUp, setup.level - levels.first)
  return beyond < 0 ? setup.level : setup.level + 1 + Math.floor(beyond / levels.lines)
}

function levelFactor({ rules: { scoring, levels }, level }: GameState, levelAfter: number): number {
  if (!levels || scoring.multiplier === 'none') return 1
  return (scoring.multiplier === 'levelAfter' ? levelAfter : level) - levels.first + 1
}

export function scoreQuietLock(game: Draft): void {
  game.score += valueOfLock(game.rules.scoring, game.spin, 0) * levelFactor(game, game.level)
  game.clearStreak = 0
}

/** Counts rows that have just left the board. */
export function scoreClear(game: Draft, rows: readonly number[]): ClearEvent {
  const { scoring } = game.rules
  const { spin, clearStreak: combo } = game
  // More than four happens only on a preset board that had full rows.
  const size = Math.min(rows.length, 4)
  const chains = scoring.backToBack > 1 && (size === 4 || spin !== 'none')
  const backToBack = chains && game.chain
  const perfect = game.board.length === 0
  const level = levelForLines(game, game.lines + rows.length)

  let points = valueOfLock(scoring, spin, size) * (backToBack ? scoring.backToBack : 1)
  points += combo * scoring.combo
  if (perfect) {
    points +=
      backToBack && size === 4
        ? scoring.backToBackPerfectClear
        : entryFor(scoring.perfectClear, size)
  }
  points = Math.floor(points * levelFactor(game, level))

  game.score += points
  game.lines += rows.length
  game.clears = game.clears.with(size - 1, game.clears[size - 1]! + 1)
  game.chain = chains
  if (scoring.combo > 0) game.clearStreak++
  const kind = CLEAR_KINDS[size - 1]!
  const clear: ClearEvent = { type: 'clear', rows, kind, spin, backToBack, combo, perfect, points }
  game.events.push(clear)
  if (level > game.level) game.events.push({ type: 'levelUp', level })
  game.level = level
  return clear
}
