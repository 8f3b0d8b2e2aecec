import { createInterface } from 'node:readline'
import type { AttackOptions } from '../../bot/index.js'
import { serveBot } from '../index.js'
import { typeOf } from '../messages.js'

/** Answers on standard output until `quit` or the end of input. A bad line is reported and skipped. */
export async function runServer(options: AttackOptions): Promise<void> {
  const receive = serveBot((message) => console.log(JSON.stringify(message)), options)
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue
    try {
      const message: unknown = JSON.parse(line.trim())
      if (typeOf(message) === 'quit') break
      receive(message)
    } catch (error) {
      console.error(`Skipped a line: ${(error as Error).message}`)
    }
  }
  process.stdin.destroy()
}
