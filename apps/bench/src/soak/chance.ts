/** Seeded choices. One seed always gives the same ones. */
export interface Chance {
  /** A whole number from 0 to just below `limit`. */
  readonly below: (limit: number) => number
  readonly oneIn: (times: number) => boolean
  readonly pick: <Item>(items: readonly Item[]) => Item
  /** A copy of the choices in which each field is left out or has one of its values. */
  readonly someOf: <Fields>(choices: Choices<Fields>) => Partial<Fields>
}

export type Choices<Fields> = { readonly [Name in keyof Fields]?: readonly Fields[Name][] }

export function createChance(seed: number): Chance {
  let counter = Math.imul(seed, 0x2c1b3c6d)

  /** A counter, mixed by MurmurHash3's finaliser. */
  function below(limit: number): number {
    counter = (counter + 0x9e3779b9) | 0
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit)
  }

  const oneIn = (times: number): boolean => below(times) === 0
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)]!

  function someOf<Fields>(choices: Choices<Fields>): Partial<Fields> {
    const chosen = Object.entries(choices as Record<string, unknown[]>).filter(() => oneIn(3))
    return Object.fromEntries(
      chosen.map(([name, values]) => [name, pick(values)]),
    ) as Partial<Fields>
  }

  return { below, oneIn, pick, someOf }
}
