import { activeCells, reduce, type Action, type GameState, type Input } from '@tetris/engine'
import { chooseAttack } from '@tetris/engine/bot'

type Cells = readonly (readonly [number, number])[]

const leftOf = (cells: Cells) => Math.min(...cells.map(([x]) => x))

function outlineOf(cells: Cells) {
  const [left, bottom] = [leftOf(cells), Math.min(...cells.map(([, y]) => y))]
  return cells.reduce((bits, [x, y]) => bits | (1 << (4 * (y - bottom) + x - left)), 0)
}

/** The taps that put the piece where the bot would, if turning, shifting and dropping can. */
export function goodTaps(state: GameState): Input[] {
  let game = state
  const taps: Input[] = []
  const tap = (input: Exclude<Input, 'brake'>) => {
    taps.push(input)
    game = reduce(game, { type: input })
  }
  for (const action of chooseAttack(game, { effort: 1 })) {
    if (action.type === 'hold') tap('hold')
    if (action.type !== 'place') continue
    const { cells } = action.placement
    while (taps.length < 4 && outlineOf(activeCells(game)) !== outlineOf(cells)) tap('rotateCw')
    const shift = game.status === 'playing' ? leftOf(cells) - leftOf(activeCells(game)) : 0
    taps.push(...Array<Input>(Math.abs(shift)).fill(shift < 0 ? 'moveLeft' : 'moveRight'))
  }
  return [...taps, 'hardDrop']
}

export const tapOf = (input: Input): Action[] => [
  { type: 'press', input },
  { type: 'release', input },
]
