/** What kind of thing was refused. */
export type TetrisErrorCode =
  | 'invalid-option'
  | 'invalid-action'
  | 'invalid-rules'
  | 'unreachable-placement'
  | 'invalid-data'
  | 'newer-version'
  | 'too-large'
  | 'mechanic-failed'

/** Every refusal. The message names the field at fault and what it accepts. */
export class TetrisError extends Error {
  override readonly name = 'TetrisError'
  readonly code: TetrisErrorCode

  constructor(code: TetrisErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** Runs a check that is shared with other callers, and gives its refusal this caller's code. */
export function withCode<Value>(code: TetrisErrorCode, check: () => Value, prefix = ''): Value {
  try {
    return check()
  } catch (error) {
    throw error instanceof TetrisError ? new TetrisError(code, prefix + error.message) : error
  }
}
