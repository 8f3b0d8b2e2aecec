// Keeps a hosted bot's idea of the position in step with a game, and asks it for its moves.
import { untilNextPiece } from '../bot/play-piece.js'
import { hasSameCells } from '../field/cells.js'
import type { Action, Placement } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { bagPieces, canHold } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { SPINS } from '../rules/piece.js'
import { placements } from '../search/placements.js'
import type { Conversation } from './conversation.js'
import { BotError } from './error.js'
import { readSuggestion, textIn, typeOf, type BotMove, type BotPosition } from './messages.js'
import { cellsOf } from './moves.js'
import { afterMove, follows, positionOf } from './position.js'

function randomizerOf(game: GameState): { readonly type: string; readonly bag_state?: string[] } {
  const left = bagPieces(game)
  if (left.length > 0) return { type: 'seven_bag', bag_state: left }
  return { type: game.rules.randomizer.type === 'uniform' ? 'uniform' : 'unknown' }
}

/** Real bots misname spins, so only a move's cells count, and it gets the best spin that they allow. */
function actionsFor(
  game: GameState,
  { location }: BotMove,
): { actions: Action[]; move: BotMove } | null {
  const holds = location.type !== game.active!.piece && canHold(game)
  const turn = holds ? reduce(game, { type: 'hold' }) : game
  if (turn.active?.piece !== location.type) return null
  const cells = cellsOf(location)
  const rank = ({ spin }: Placement): number => SPINS.indexOf(spin)
  const [placement] = placements(turn)
    .filter((each) => hasSameCells(each.cells, cells))
    .toSorted((a, b) => rank(b) - rank(a))
  if (!placement) return null
  const place: Action = { type: 'place', placement }
  return {
    actions: holds ? [{ type: 'hold' }, place] : [place],
    move: { location, spin: placement.spin },
  }
}

/** That of the guideline, which the protocol assumes in all else. */
export const USUAL_RANDOMIZER = 'seven_bag'

export async function agreeOnRules(conversation: Conversation, randomizer: string): Promise<void> {
  const answer = conversation.expect('ready', 'error')
  conversation.send({ type: 'rules', randomizer })
  const verdict = await answer
  if (typeOf(verdict) !== 'error') return
  throw conversation.end(
    'refused',
    `refused to play: ${textIn(verdict, 'reason') || 'it gave no reason'}`,
  )
}

interface Chooser {
  readonly choose: (game: GameState) => Promise<Action[]>
  readonly stop: () => void
}

export function createChooser(conversation: Conversation, thinkMs: number): Chooser {
  let hasPosition = false
  let agreedRandomizer = USUAL_RANDOMIZER
  /** The bot's last move, of which it has yet to hear, and where that leads. */
  let last: { move: BotMove; after: BotPosition } | undefined

  function stop(): void {
    if (hasPosition) conversation.send({ type: 'stop' })
    hasPosition = false
    last = undefined
  }

  async function tell(game: GameState, position: BotPosition): Promise<void> {
    if (last && follows(last.after, position)) {
      // Previews go first, for bots that search on `play`.
      for (const piece of position.queue.slice(last.after.queue.length))
        conversation.send({ type: 'new_piece', piece })
      conversation.send({ type: 'play', move: last.move })
    } else {
      // Nothing else can tell a bot of garbage, or that its move was not the one made.
      stop()
      const randomizer = randomizerOf(game)
      if (randomizer.type !== agreedRandomizer) await agreeOnRules(conversation, randomizer.type)
      agreedRandomizer = randomizer.type
      conversation.send({ type: 'start', ...position, randomizer })
    }
    hasPosition = true
    last = undefined
  }

  async function ask(): Promise<BotMove[]> {
    await conversation.pause(thinkMs)
    const answer = conversation.expect('suggestion')
    conversation.send({ type: 'suggest' })
    const suggestion = await answer
    try {
      return readSuggestion(suggestion)
    } catch (error) {
      throw conversation.end('nonsense', `sent a bad message: ${(error as Error).message}`)
    }
  }

  async function choose(game: GameState): Promise<Action[]> {
    if (game.status !== 'playing') return []
    if (!game.active) {
      const wait = untilNextPiece(game)
      return [...wait, ...(await choose(wait.reduce(reduce, game)))]
    }
    const position = positionOf(game)
    await tell(game, position)
    const moves = await ask()
    if (moves.length === 0) throw new BotError('resigned', `${conversation.name} found no move`)
    for (const suggested of moves) {
      const legal = actionsFor(game, suggested)
      if (!legal) continue
      const fitsProtocol = cellsOf(suggested.location).every(([, y]) => y < position.board.length)
      if (fitsProtocol) last = { move: legal.move, after: afterMove(position, legal.move) }
      return legal.actions
    }
    const { type, orientation, x, y } = moves[0]!.location
    throw new BotError(
      'illegal-move',
      `${conversation.name} wants ${type} facing ${orientation} at [${x}, ${y}], where no piece on offer can come to rest`,
    )
  }

  return {
    stop,
    async choose(game) {
      let isOver = true
      try {
        const actions = await choose(game)
        isOver = actions.reduce(reduce, game).status !== 'playing'
        return actions
      } finally {
        if (isOver) stop()
      }
    },
  }
}
