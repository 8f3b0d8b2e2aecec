import { vi } from 'vitest'

/** An empty localStorage. Its entries are its own properties, as they are in a browser. */
export function stubStorage(): void {
  const entries: Record<string, string> = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => void (entries[key] = value),
    removeItem: (key: string) => delete entries[key],
  })
  vi.stubGlobal('localStorage', entries)
}
