import { TetrisError } from '@tetris/engine'

/** The result of some work on a user's input, or the engine's reason to refuse it. */
export function attempt<Result>(work: () => Result): Result | TetrisError {
  try {
    return work()
  } catch (error) {
    if (error instanceof TetrisError) return error
    throw error
  }
}
