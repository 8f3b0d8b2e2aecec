import type { TetrisError } from '@tetris/engine'
import { JOBS, type JobName } from './jobs.js'

export interface Request {
  readonly name: JobName
  readonly input: unknown
}

/** Why a job stopped. An error would lose its class and code on the way out of a worker. */
export interface Failure {
  readonly code?: TetrisError['code']
  readonly message: string
  /** The code that does the work did not arrive, so another try may succeed. */
  readonly isMissing?: boolean
}

export type Report<Answer = unknown> =
  | { readonly type: 'answer'; readonly answer: Answer }
  | { readonly type: 'done' }
  | { readonly type: 'failed'; readonly failure: Failure }

/** Runs a job, as far as the reports are read. The last is `done` or `failed`. */
export function* reportsOn({ name, input }: Request): Generator<Report, void> {
  try {
    for (const answer of JOBS[name](input as never)) yield { type: 'answer', answer }
    yield { type: 'done' }
  } catch (error) {
    // Not `instanceof`: Vite's development server gives a worker two copies of the class.
    const { code, message } = error as TetrisError
    yield { type: 'failed', failure: { code, message } }
  }
}
