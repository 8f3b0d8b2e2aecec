import { checkInteger, checkKeys } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { requireSeven } from '../field/tetrominoes.js'
import type { Action } from '../game/actions.js'
import { checkGame, type GameState } from '../game/state.js'
import { agreeOnRules, createChooser, USUAL_RANDOMIZER } from './chooser.js'
import { Conversation } from './conversation.js'
import type { BotRunner } from './link.js'
import { COLUMNS, textIn } from './messages.js'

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
/** A bot that has not been asked for this long is taken to be out of its game, and is stopped. */
const IDLE_MS = 3000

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

  const conversation = new Conversation(runner, timeoutMs)
  const info = await conversation.expect('info')
  conversation.name = textIn(info, 'name') || conversation.name
  await agreeOnRules(conversation, USUAL_RANDOMIZER)

  const chooser = createChooser(conversation, thinkMs)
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
      conversation.whenIdle(IDLE_MS, stop)
      return actions
    })
  return {
    name: conversation.name,
    version: textIn(info, 'version'),
    author: textIn(info, 'author'),
    // `playDuel` is given only this function.
    choose: Object.assign(choose, { stop }),
    stop,
    close() {
      chooser.stop()
      conversation.send({ type: 'quit' })
      conversation.end('closed', 'was closed')
    },
  }
}
