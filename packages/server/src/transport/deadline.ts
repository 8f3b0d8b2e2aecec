/** The promise's value, or `fallback` if it has none within `ms`. */
export async function within<Value>(
  ms: number,
  promise: Promise<Value>,
  fallback: Value,
): Promise<Value> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<Value>((resolve) => (timer = setTimeout(resolve, ms, fallback)))
  try {
    return await Promise.race([promise, late])
  } finally {
    clearTimeout(timer)
  }
}
