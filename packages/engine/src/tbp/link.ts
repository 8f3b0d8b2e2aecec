// The ways to reach a bot. They are described by their shape, so this needs neither Node nor a DOM.
import { refuse } from '../base/checks.js'
import { fieldsOf } from '../base/records.js'
import type { BotFault } from './error.js'

/** A Web Worker. */
interface WebWorker {
  postMessage(message: unknown): void
  addEventListener(type: 'message' | 'error', listener: (event: unknown) => void): void
  terminate(): unknown
}

/** A `Worker` of `node:worker_threads`. */
interface NodeWorker {
  postMessage(message: unknown): void
  on(event: 'message' | 'error' | 'exit', listener: (value: unknown) => void): unknown
  terminate(): unknown
}

interface TextStream {
  setEncoding(encoding: 'utf8'): unknown
  on(event: 'data', listener: (text: string) => void): unknown
  destroy(): unknown
}

/** What `spawn` of `node:child_process` returns. */
interface ChildProcess {
  readonly stdin: {
    end(): unknown
    write(text: string): unknown
    on(event: 'error', listener: () => void): unknown
  } | null
  readonly stdout: TextStream | null
  readonly stderr: TextStream | null
  on(event: 'error' | 'close', listener: (value: unknown) => void): unknown
  kill(signal: 'SIGKILL'): unknown
}

/** A bot that has just been launched: a Web Worker, a Node worker or a child process. */
export type BotRunner = WebWorker | NodeWorker | ChildProcess

export interface Link {
  send(message: object): void
  close(): void
}

export interface Listener {
  receive(message: unknown): void
  /** @param what Goes on from the bot's name, as in "exited with code 1". */
  fail(fault: BotFault, what: string): void
}

/** In characters. A suggestion of every possible move is a hundredth of this. */
const LINE_LIMIT = 1_000_000
/** How much of a bot's own words an error quotes. */
const QUOTE_LIMIT = 300
/** How much of a bot's standard error is kept: enough for a cause and the stack trace after it. */
const LOG_LIMIT = 10_000

function crashOf(error: unknown): string {
  const { message } = fieldsOf(error)
  return typeof message === 'string' ? `failed: ${message.slice(0, QUOTE_LIMIT)}` : 'failed to load'
}

function exitOf(code: unknown): string {
  return typeof code === 'number' ? `exited with code ${code}` : 'was ended by a signal'
}

function lineReader(listener: Listener): (text: string) => void {
  let unfinished = ''
  return (text) => {
    const lines = text.split('\n')
    lines[0] = unfinished + lines[0]!
    unfinished = lines.pop()!
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      let message: unknown
      try {
        message = JSON.parse(line)
      } catch {
        const quote = JSON.stringify(line.slice(0, QUOTE_LIMIT))
        return listener.fail(
          'nonsense',
          `wrote ${quote}, which is not JSON; logs belong on standard error`,
        )
      }
      listener.receive(message)
    }
    if (unfinished.length > LINE_LIMIT) {
      listener.fail('nonsense', `wrote a line of more than ${LINE_LIMIT} characters`)
    }
  }
}

/** The end of a log, without the frames of a stack trace, which would crowd out the cause. */
function lastWordsOf(log: string): string {
  const lines = log.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line))
  return lines.join('\n').slice(-QUOTE_LIMIT).trim()
}

function linkProcess(child: ChildProcess, listener: Listener): Link {
  const { stdin, stdout, stderr } = child
  if (!stdin || !stdout)
    refuse('invalid-option', 'bot', 'a process with piped input and output', child)
  let log = ''
  stdout.setEncoding('utf8')
  stdout.on('data', lineReader(listener))
  // Read even if it is never quoted, or a talkative bot would block on a full pipe.
  stderr?.setEncoding('utf8')
  stderr?.on('data', (text) => (log = (log + text).slice(-LOG_LIMIT)))
  // A write to a bot that has gone fails; its exit tells why.
  stdin.on('error', () => {})
  child.on('error', (error) => listener.fail('crashed', crashOf(error)))
  child.on('close', (code) =>
    listener.fail('crashed', exitOf(code) + (log && ` after writing: ${lastWordsOf(log)}`)),
  )
  return {
    send: (message) => void stdin.write(`${JSON.stringify(message)}\n`),
    close() {
      stdin.end()
      stdout.destroy()
      stderr?.destroy()
      child.kill('SIGKILL')
    },
  }
}

function linkWorker(worker: WebWorker | NodeWorker, listener: Listener): Link {
  const crash = (error: unknown): void => listener.fail('crashed', crashOf(error))
  if ('on' in worker) {
    worker.on('message', (message) => listener.receive(message))
    worker.on('error', crash)
    worker.on('exit', (code) => listener.fail('crashed', exitOf(code)))
  } else {
    worker.addEventListener('message', (event) =>
      listener.receive((event as { data: unknown }).data),
    )
    worker.addEventListener('error', crash)
  }
  return { send: (message) => worker.postMessage(message), close: () => void worker.terminate() }
}

export function linkTo(runner: BotRunner, listener: Listener): Link {
  if (typeof runner === 'object' && runner !== null) {
    if ('stdin' in runner && 'kill' in runner) return linkProcess(runner, listener)
    if ('terminate' in runner) return linkWorker(runner, listener)
  }
  return refuse('invalid-option', 'bot', 'a Worker or a child process', runner)
}
