/** Spends `cost` at the time `ms` if that much is left, and says whether it was. */
export type Allowance = (ms: number, cost?: number) => boolean

/** A token bucket that starts full. */
export function createAllowance(perSecond: number, most: number): Allowance {
  let left = most
  let filledAt = -Infinity
  return (ms, cost = 1) => {
    if (ms > filledAt) {
      left = Math.min(most, left + ((ms - filledAt) * perSecond) / 1000)
      filledAt = ms
    }
    if (left < cost) return false
    left -= cost
    return true
  }
}
