/** JSON with every object's keys in order, so that equal data gives equal text. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value !== 'object' || !value || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))),
  )
}

/** 32-bit FNV-1a over UTF-16 code units. Stored keys and text seeds depend on it. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  }
  return hash >>> 0
}

/**
 * A short name for JSON data, such as a game's rules and goal, to key results by. The order of
 * keys makes no difference, and no release will change it. It is a 32-bit hash, and no secret.
 *
 * @example
 * const leaderboard = fingerprint([game.rules, game.goal])
 */
export function fingerprint(data: unknown): string {
  return hashText(canonicalJson(data)).toString(36)
}
