import { activeCells, leagueRules, reduce, type GameState, type Move } from '@tetris/engine'
import { chooseAttack } from '@tetris/engine/bot'

type Cells = readonly (readonly [number, number])[]

const leftOf = (cells: Cells): number => Math.min(...cells.map(([x]) => x))

const shiftsBy = (columns: number): Move[] =>
  Array<Move>(Math.abs(columns)).fill(columns < 0 ? 'moveLeft' : 'moveRight')

function outlineOf(cells: Cells): number {
  const [left, bottom] = [leftOf(cells), Math.min(...cells.map(([, y]) => y))]
  return cells.reduce((bits, [x, y]) => bits | (1 << (4 * (y - bottom) + x - left)), 0)
}

/** Under these the bot plans only what a straight drop reaches. */
const WITHOUT_TUCKS = { ...leagueRules, softDrop: null, gravity: null }

/** Turns, shifts and drops. A search for the route would cost more than the server under test. */
export function tapsFor(state: GameState): Move[] {
  let game = state
  const taps: Move[] = []
  function tap(type: Move): void {
    taps.push(type)
    game = reduce(game, { type })
  }
  for (const action of chooseAttack({ ...game, rules: WITHOUT_TUCKS }, { effort: 1 })) {
    if (action.type === 'hold') tap('hold')
    if (action.type !== 'place') continue
    const { cells } = action.placement
    while (taps.length < 4 && outlineOf(activeCells(game)) !== outlineOf(cells)) tap('rotateCw')
    if (game.status === 'playing') taps.push(...shiftsBy(leftOf(cells) - leftOf(activeCells(game))))
  }
  return [...taps, 'hardDrop']
}
