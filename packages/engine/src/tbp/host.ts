import { checkInteger, checkKeys } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { fieldsOf } from '../base/records.js'
import { requireSeven } from '../field/tetrominoes.js'
import type { Action, Placement } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { bagPieces, canHold, msUntilChange } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import { SPINS } from '../rules/piece.js'
import { placements } from '../search/placements.js'
import { Conversation } from './conversation.js'
import { BotError } from './error.js'
import type { BotRunner } from './link.js'
import { COLUMNS, readSuggestion, typeOf, type BotMove, type BotPosition } from './messages.js'
import { cellsOf } from './moves.js'
import { afterMove, follows, positionOf } from './position.js'

/** How long a hosted bot is given. */
export interface HostOptions {
  /** Milliseconds between telling it a position and asking for its move; 100 by default. */
  readonly thinkMs?: number
  /** Milliseconds that it may take to start or to answer; 10,000 by default. */
  readonly timeoutMs?: number
}

/** A running bot that speaks the Tetris Bot Protocol. It plays one game at a time. */
export interface HostedBot {
  /** These three are the bot's own words. */
  readonly name: string
  readonly version: string
  readonly author: string
  /**
   * The actions that play one piece, as `chooseMove` gives them. Calls are answered in order.
   *
   * @param signal Once it is aborted, a call that still waits its turn gives no actions.
   * @throws `BotError` if the bot fails; `TetrisError` if the field is not 10 columns wide.
   */
  readonly choose: (state: GameState, signal?: { readonly aborted: boolean }) => Promise<Action[]>
  /** Tells the bot that its game is over, so that it stops thinking. It can play another. */
  readonly stop: () => void
  /** Ends the worker or process. */
  readonly close: () => void
}

const HOUR_MS = 3_600_000
const TEXT_LIMIT = 100
/** A bot that has not been asked for this long is taken to be out of its game, and is stopped. */
const IDLE_MS = 3000

function textIn(message: unknown, field: string): string {
  const value = fieldsOf(message)[field]
  return typeof value === 'string' ? value.slice(0, TEXT_LIMIT) : ''
}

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
  const cells = cellsOf(location).join()
  const rank = ({ spin }: Placement): number => SPINS.indexOf(spin)
  const [placement] = placements(turn)
    .filter((each) => each.cells.join() === cells)
    .toSorted((a, b) => rank(b) - rank(a))
  if (!placement) return null
  const place: Action = { type: 'place', placement }
  return {
    actions: holds ? [{ type: 'hold' }, place] : [place],
    move: { location, spin: placement.spin },
  }
}

/** That of the guideline, which the protocol assumes in all else. */
const USUAL_RANDOMIZER = 'seven_bag'

async function agreeOnRules(talk: Conversation, randomizer: string): Promise<void> {
  const answer = talk.expect('ready', 'error')
  talk.send({ type: 'rules', randomizer })
  const verdict = await answer
  if (typeOf(verdict) !== 'error') return
  throw talk.end('refused', `refused to play: ${textIn(verdict, 'reason') || 'it gave no reason'}`)
}

interface Chooser {
  readonly choose: (game: GameState) => Promise<Action[]>
  readonly stop: () => void
}

function createChooser(talk: Conversation, thinkMs: number): Chooser {
  let hasPosition = false
  let agreedRandomizer = USUAL_RANDOMIZER
  /** The bot's last move, of which it has yet to hear, and where that leads. */
  let last: { move: BotMove; after: BotPosition } | undefined

  function stop(): void {
    if (hasPosition) talk.send({ type: 'stop' })
    hasPosition = false
    last = undefined
  }

  async function tell(game: GameState, position: BotPosition): Promise<void> {
    if (last && follows(last.after, position)) {
      // Previews go first, for bots that search on `play`.
      for (const piece of position.queue.slice(last.after.queue.length))
        talk.send({ type: 'new_piece', piece })
      talk.send({ type: 'play', move: last.move })
    } else {
      // Nothing else can tell a bot of garbage, or that its move was not the one made.
      stop()
      const randomizer = randomizerOf(game)
      if (randomizer.type !== agreedRandomizer) await agreeOnRules(talk, randomizer.type)
      agreedRandomizer = randomizer.type
      talk.send({ type: 'start', ...position, randomizer })
    }
    hasPosition = true
    last = undefined
  }

  async function ask(): Promise<BotMove[]> {
    await talk.pause(thinkMs)
    const answer = talk.expect('suggestion')
    talk.send({ type: 'suggest' })
    const suggestion = await answer
    try {
      return readSuggestion(suggestion)
    } catch (error) {
      throw talk.end('nonsense', `sent a bad message: ${(error as Error).message}`)
    }
  }

  async function choose(game: GameState): Promise<Action[]> {
    if (game.status !== 'playing') return []
    if (!game.active) {
      const tick: Action = { type: 'tick', ms: msUntilChange(game) }
      return [tick, ...(await choose(reduce(game, tick)))]
    }
    const position = positionOf(game)
    await tell(game, position)
    const moves = await ask()
    if (moves.length === 0) throw new BotError('resigned', `${talk.name} found no move`)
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
      `${talk.name} wants ${type} facing ${orientation} at [${x}, ${y}], where no piece on offer can come to rest`,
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

function checkField(state: GameState): GameState {
  const { rules } = checkGame('state', state)
  const { columns } = rules
  requireSeven(rules, 'The bot protocol')
  if (columns === COLUMNS) return state
  throw new TetrisError(
    'invalid-option',
    `The bot protocol needs ${COLUMNS} columns, but rules.columns is ${columns}`,
  )
}

/**
 * Takes charge of a bot that speaks the Tetris Bot Protocol. Call it as soon as the bot is
 * launched, since the bot speaks first.
 *
 * @throws `BotError` if the bot does not become ready; it is then ended.
 * @example
 * const bot = await hostBot(spawn('./cold-clear-2'))
 * game = (await bot.choose(game)).reduce(reduce, game)
 */
export async function hostBot(runner: BotRunner, options: HostOptions = {}): Promise<HostedBot> {
  checkKeys('invalid-option', 'options', options, ['thinkMs', 'timeoutMs'])
  const { thinkMs = 100, timeoutMs = 10_000 } = options
  checkInteger('invalid-option', 'thinkMs', thinkMs, 0, HOUR_MS)
  checkInteger('invalid-option', 'timeoutMs', timeoutMs, 1, HOUR_MS)

  const talk = new Conversation(runner, timeoutMs)
  const info = await talk.expect('info')
  talk.name = textIn(info, 'name') || talk.name
  await agreeOnRules(talk, USUAL_RANDOMIZER)

  const chooser = createChooser(talk, thinkMs)
  let earlier: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = earlier.then(work)
    // The caller hears of a failure; the next call only waits for this one to be over.
    earlier = result.catch(() => {})
    return result
  }
  const stop = (): void => void inTurn(chooser.stop)
  const choose: HostedBot['choose'] = (state, signal) =>
    inTurn(async () => {
      if (signal?.aborted) return []
      const actions = await chooser.choose(checkField(state))
      // A game can end, or be left, without a word to its bot.
      talk.whenIdle(IDLE_MS, stop)
      return actions
    })
  return {
    name: talk.name,
    version: textIn(info, 'version'),
    author: textIn(info, 'author'),
    // `playDuel` is given only this function.
    choose: Object.assign(choose, { stop }),
    stop,
    close() {
      chooser.stop()
      talk.send({ type: 'quit' })
      talk.end('closed', 'was closed')
    },
  }
}
