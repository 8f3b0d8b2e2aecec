// Usage: npm run soak [actions] [first seed]. A trial's seed is one more than the one before's.
import { ACTIONS_A_TRIAL, runTrial } from './trial.js'

const MOST_FAILURES = 10
const PROGRESS_EVERY = 5_000_000

const [actions = 1e8, firstSeed = 1] = process.argv.slice(2).map(Number)
if (!(actions > 0) || !Number.isInteger(firstSeed)) {
  console.error('Give a number of actions and a whole first seed, as in: npm run soak 1e6 1')
  process.exit(2)
}

const counts: Record<string, number> = {}
const count = (what: string): void => void (counts[what] = (counts[what] ?? 0) + 1)
let failures = 0
let done = 0

for (let seed = firstSeed; done < actions && failures < MOST_FAILURES; seed++) {
  try {
    runTrial(seed, count)
  } catch (error) {
    failures++
    console.error(`Failed. To repeat it: npm run soak ${ACTIONS_A_TRIAL} ${seed}`)
    console.error(error instanceof Error ? error.stack : error)
  }
  done += ACTIONS_A_TRIAL
  if (done % PROGRESS_EVERY === 0) console.log(`${done.toLocaleString('en')} actions`)
}

console.table(Object.fromEntries(Object.entries(counts).sort(([a], [b]) => a.localeCompare(b))))
const seconds = Math.round(process.cpuUsage().user / 1e6)
console.log(`${done.toLocaleString('en')} actions, ${failures} failed trials, ${seconds} s of CPU`)
process.exitCode = failures > 0 ? 1 : 0
