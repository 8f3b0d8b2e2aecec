// Plain objects, and fields deep within them, named by paths such as `scoring.combo`.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Undefined where there is no such field. */
export function valueAt(root: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined),
      root,
    )
}

/** A copy that shares all that it does not change. */
export function withValueAt<Root>(root: Root, path: string, value: unknown): Root {
  const [key = '', ...rest] = path.split('.')
  const field = rest.length > 0 ? withValueAt(valueAt(root, key), rest.join('.'), value) : value
  return { ...root, [key]: field }
}

export type Fields = Readonly<Record<string, unknown>>

/** Stored data may hold anything. What is no object has no fields. */
export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {}
}
