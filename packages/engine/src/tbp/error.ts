/** How a hosted bot failed. */
export type BotFault =
  'silent' | 'crashed' | 'nonsense' | 'refused' | 'resigned' | 'illegal-move' | 'closed'

/** A hosted bot's failure, as opposed to the host's. In a match it forfeits the game. */
export class BotError extends Error {
  override readonly name = 'BotError'
  readonly fault: BotFault

  constructor(fault: BotFault, message: string) {
    super(message)
    this.fault = fault
  }
}
