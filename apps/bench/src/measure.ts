/** Does some work, and returns how many operations that was. */
export type Workload = () => number

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** Half the width of the mean's 95% interval, by the normal approximation. */
export function meanWithInterval(samples: readonly number[]): { mean: number; margin: number } {
  const count = samples.length
  const mean = samples.reduce((sum, value) => sum + value, 0) / count
  const variance = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1)
  return { mean, margin: 1.96 * Math.sqrt(variance / count) }
}

/** CPU microseconds an operation, the garbage collector's threads included. */
export function microsEach(work: Workload): number {
  const before = process.cpuUsage()
  const operations = work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / operations
}

/** Each workload's `microsEach` in every round, after one to warm up. They take turns to go first. */
export function interleave(
  first: Workload,
  second: Workload,
  rounds: number,
): [number[], number[]] {
  const workloads = [first, second]
  const samples: [number[], number[]] = [[], []]
  for (const work of workloads) work()
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) {
      samples[index]!.push(microsEach(workloads[index]!))
    }
  }
  return samples
}

export function thousandsPerSecond(micros: readonly number[]): number[] {
  return micros.map((each) => 1000 / each)
}

/** The bytes of heap that survive a full collection. */
export function liveHeap(): number {
  gc!()
  gc!()
  return process.memoryUsage().heapUsed
}
