import type { Replay } from '@tetris/engine'
import type { ReviewProgress } from '@tetris/engine/review'
import { useEffect, useReducer } from 'react'
import type { Failure } from '../work/reports.js'
import { runJob } from '../work/run-job.js'

/** A review, as far as it has come. */
export interface Reviewing {
  readonly status: 'working' | 'stopped' | 'done' | 'failed'
  /** One for each piece so far. */
  readonly steps: readonly ReviewProgress[]
  readonly failure?: Failure
}

const BEGUN: Reviewing = { status: 'working', steps: [] }

/** Kept beside the replay, so that going back to a seat or a round does no work twice. */
const reviews = new WeakMap<Replay, Reviewing>()

/** Reviews a replay off the main thread. The function stops the work, or takes it up again. */
export function useReview(replay: Replay): [Reviewing, (isWanted: boolean) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const reviewing = reviews.get(replay) ?? BEGUN
  const isWorking = reviewing.status === 'working'

  useEffect(() => {
    if (!isWorking) return undefined
    let { steps } = reviews.get(replay) ?? BEGUN
    return runJob('review', { replay, after: steps.at(-1) }, (report) => {
      if (report.type === 'answer') steps = [...steps, report.answer]
      const status = report.type === 'answer' ? 'working' : report.type
      const failure = report.type === 'failed' ? report.failure : undefined
      if (reviews.get(replay)?.status !== 'stopped') reviews.set(replay, { status, steps, failure })
      redraw()
    })
  }, [replay, isWorking])

  function setWanted(isWanted: boolean): void {
    reviews.set(replay, { steps: reviewing.steps, status: isWanted ? 'working' : 'stopped' })
    redraw()
  }

  return [reviewing, setWanted]
}
