/** Limits a rate, with room for a burst. It starts full. */
export class TokenBucket {
  readonly #perSecond: number
  readonly #most: number
  #left: number
  #filledAt = -Infinity

  constructor(perSecond: number, most: number) {
    this.#perSecond = perSecond
    this.#most = this.#left = most
  }

  /** Spends `cost` at the time `ms` if that much is left, and says whether it was. */
  spend(ms: number, cost = 1): boolean {
    if (ms > this.#filledAt) {
      const earned = ((ms - this.#filledAt) * this.#perSecond) / 1000
      this.#left = Math.min(this.#most, this.#left + earned)
      this.#filledAt = ms
    }
    if (this.#left < cost) return false
    this.#left -= cost
    return true
  }
}
