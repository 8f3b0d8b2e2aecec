/** A seeded stream of numbers from 0 up to 1: a 32-bit linear congruence, by its high bits. */
export function createRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1))
  return {
    between,
    chance: (share: number) => next() < share,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)]!,
  }
}

export type Random = ReturnType<typeof createRandom>
