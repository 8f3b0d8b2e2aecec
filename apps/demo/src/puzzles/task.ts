import type { Text } from '../text/en.js'
import type { Puzzle } from './puzzles.js'

/** The clear that a puzzle asks for, as the game's call-outs would name it. */
export function clearNameOf({ goal }: Puzzle, { labels }: Text): string {
  const size =
    goal.lines && [labels.single, labels.double, labels.triple, labels.four][goal.lines - 1]
  const spin = goal.spin === 'full' ? labels.fullSpin : goal.spin === 'mini' && labels.miniSpin
  const clear = [spin, size].filter(Boolean).join(' ')
  return [clear, goal.perfect && labels.perfectClear].filter(Boolean).join(' + ')
}
