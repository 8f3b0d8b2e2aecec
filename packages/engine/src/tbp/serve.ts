import { TetrisError } from '../base/error.js'
import { demand } from '../base/field-checks.js'
import type { AttackOptions } from '../bot/attack/options.js'
import { planAttack } from '../bot/choose-attack.js'
import { trimmed } from '../field/board.js'
import { createGame } from '../game/create.js'
import { reduce } from '../game/reduce.js'
import type { GameState } from '../game/state.js'
import { locate } from '../game/steps/place.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { readNewPiece, readPlay, readStart, ROWS, typeOf, type BotPosition } from './messages.js'
import { moveOf } from './moves.js'
import { afterMove } from './position.js'

const INFO = {
  type: 'info',
  name: 'chooseAttack',
  version: '1',
  author: '@tetris/engine',
  features: [],
}
const MOST_PREVIEWS = 7

/** The protocol says nothing of the rules, so they are taken to be the guideline's. */
function gameOf(position: BotPosition, isTall = false): GameState {
  const { board, queue, hold, combo, back_to_back } = position
  const known = queue.slice(0, 1 + MOST_PREVIEWS)
  const letterOf = (cell: string | null): string => (cell === null ? '.' : cell === 'G' ? 'X' : 'O')
  const rows = trimmed(board.map((row) => row.map(letterOf).join('')))
  const height = rows.length
  const game = createGame({
    // A first hold needs a preview to bring.
    rules: {
      ...guidelineRules,
      ...(isTall && { rows: height, hiddenRows: Math.max(4, ROWS - height) }),
      previews: known.length - 1,
      hold: hold !== null || known.length > 1,
    },
    board: rows.toReversed(),
    queue: known.join(''),
    hold: hold ?? undefined,
    combo,
    backToBack: back_to_back ? 1 : 0,
  })
  const started = reduce(game, { type: 'start' })
  // The host asks for a move, so its pieces must enter above a stack that would block ours.
  return started.active || isTall ? started : gameOf(position, true)
}

function suggestionFor(position: BotPosition | undefined, options: AttackOptions): object {
  if (!position?.queue.length) return { type: 'suggestion', moves: [] }
  const game = gameOf(position)
  const { actions, positions, depth } = planAttack(game, options)
  const last = actions.at(-1)
  if (last?.type !== 'place') return { type: 'suggestion', moves: [] }
  const { piece, rotation } = locate(actions.slice(0, -1).reduce(reduce, game), last.placement)
  return {
    type: 'suggestion',
    moves: [moveOf(piece, rotation, last.placement)],
    move_info: { nodes: positions, depth },
  }
}

/**
 * Offers `chooseAttack` as a bot of the Tetris Bot Protocol. It sends `info` at once.
 *
 * @returns The function that takes each message from the game. It throws a `TetrisError` for a
 * malformed one, and has no position from then until the next `start`.
 * @example
 * const receive = serveBot((message) => postMessage(message))
 * onmessage = (event) => receive(event.data)
 */
export function serveBot(
  send: (message: object) => void,
  options: AttackOptions = {},
): (message: unknown) => void {
  demand(typeof send === 'function', 'send', 'a function', send)
  // Bad options are refused now, not in the middle of a game.
  planAttack(createGame(), options)
  let position: BotPosition | undefined

  function change(next: (before: BotPosition) => BotPosition): void {
    const before = position
    position = undefined
    if (before) position = next(before)
  }

  send(INFO)
  return (message) => {
    switch (typeOf(message)) {
      case undefined:
        throw new TetrisError('invalid-data', 'A message must be an object with a type')
      case 'rules':
        return send({ type: 'ready' })
      case 'start':
        position = undefined
        position = readStart(message)
        return
      case 'new_piece':
        return change((before) => ({ ...before, queue: [...before.queue, readNewPiece(message)] }))
      case 'play':
        return change((before) => afterMove(before, readPlay(message)))
      case 'suggest':
        return send(suggestionFor(position, options))
      case 'stop':
        position = undefined
    }
  }
}
