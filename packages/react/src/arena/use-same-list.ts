import { useState } from 'react'

/** The same array for as long as its items are the same. */
export function useSameList<Item>(items: readonly Item[]): readonly Item[] {
  const [kept, keep] = useState(items)
  if (items.length === kept.length && items.every((item, at) => item === kept[at])) return kept
  keep(items)
  return items
}
