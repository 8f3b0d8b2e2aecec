import { useEffect, useState } from 'react'
import type { AnswerOf, InputOf, JobName } from './jobs.js'
import type { Failure } from './reports.js'
import { runJob } from './run-job.js'

export interface JobState<Answer> {
  readonly status: 'idle' | 'working' | 'done' | 'failed'
  /** All that the job has yielded so far. */
  readonly answers: readonly Answer[]
  readonly failure?: Failure
}

const IDLE: JobState<never> = { status: 'idle', answers: [] }
const BEGUN: JobState<never> = { status: 'working', answers: [] }

/**
 * Runs a job whenever `input` is a new object, and cancels the one before. Without an input,
 * nothing runs. Answers to an earlier input are never returned. `retry` runs it afresh.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name> | undefined,
): JobState<AnswerOf<Name>> & { readonly retry: () => void } {
  const [tries, setTries] = useState(0)
  const [latest, setLatest] = useState<{ input: unknown; state: JobState<AnswerOf<Name>> }>()

  useEffect(() => {
    if (input === undefined) return undefined
    let state: JobState<AnswerOf<Name>> = BEGUN
    return runJob(name, input, (report) => {
      if (report.type === 'answer') state = { ...state, answers: [...state.answers, report.answer] }
      else if (report.type === 'done') state = { ...state, status: 'done' }
      else state = { ...state, status: 'failed', failure: report.failure }
      setLatest({ input, state })
    })
  }, [name, input, tries])

  function retry(): void {
    setLatest(undefined)
    setTries(tries + 1)
  }

  if (input === undefined) return { ...IDLE, retry }
  return { ...(latest?.input === input ? latest.state : BEGUN), retry }
}
