import { useState } from 'react'

/** State that belongs to one object, such as a replay. For any other it is `undefined`. */
export function useStateFor<Value>(owner: unknown): [Value | undefined, (value?: Value) => void] {
  const [kept, keep] = useState<{ owner: unknown; value?: Value }>()
  return [kept?.owner === owner ? kept?.value : undefined, (value) => keep({ owner, value })]
}
