import type { AnswerOf, InputOf, JobName } from './jobs.js'
import type { Report, Request } from './reports.js'

type Listener = (report: Report) => void

/** Rejects if the page has no workers, may not start this one, or cannot load it. */
async function runInWorker(request: Request, listen: Listener, signal: AbortSignal): Promise<void> {
  if (!('Worker' in globalThis)) throw new Error('There are no workers here')
  const { startWorker } = await import('./start-worker.js')
  if (signal.aborted) return
  const worker = startWorker()
  await new Promise<unknown>((resolve, reject) => {
    signal.addEventListener('abort', resolve)
    worker.addEventListener('error', reject)
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      listen(data)
      if (data.type !== 'answer') resolve(undefined)
    })
    worker.postMessage(request)
  }).finally(() => worker.terminate())
}

async function runOnPage(request: Request, listen: Listener, signal: AbortSignal): Promise<void> {
  const loaded = await import('./reports.js').catch(({ message }: Error) =>
    listen({ type: 'failed', failure: { message, isMissing: true } }),
  )
  if (!loaded || signal.aborted) return
  for (const report of loaded.reportsOn(request)) {
    listen(report)
    await new Promise((resolve) => setTimeout(resolve))
    if (signal.aborted) return
  }
}

/**
 * Runs a job in a worker of its own or, where none can start, on the page.
 *
 * @returns What cancels it. The work stops at once, and nothing more is reported.
 */
export function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  onReport: (report: Report<AnswerOf<Name>>) => void,
): () => void {
  const controller = new AbortController()
  const { signal } = controller
  let hasReported = false
  function listen(report: Report): void {
    hasReported = true
    if (!signal.aborted) onReport(report as Report<AnswerOf<Name>>)
  }
  runInWorker({ name, input }, listen, signal)
    .catch((error: Error) => {
      // To begin again would repeat answers.
      if (hasReported) throw error
      return runOnPage({ name, input }, listen, signal)
    })
    .catch(({ message }: Error) => listen({ type: 'failed', failure: { message } }))
  return () => controller.abort()
}
