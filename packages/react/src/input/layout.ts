// What the keys of the visitor's keyboard type, by place. Chromium can be asked; other browsers
// give it away one key at a time, as each is pressed.
import { createStore, type StoreApi } from 'zustand/vanilla'

/** From a `KeyboardEvent.code` to the Latin character that it types without Shift. */
export type Layout = Readonly<Record<string, string>>

interface NavigatorWithLayout {
  readonly keyboard?: { readonly getLayoutMap?: () => Promise<ReadonlyMap<string, string>> }
}

export const layoutStore: StoreApi<Layout> = /* @__PURE__ */ createStore<Layout>(() => ({}))

export function isLatin(key: string): boolean {
  return /^[!-~]$/.test(key)
}

export function learnKey(code: string, key: string): void {
  if (!code || code.startsWith('Numpad') || !isLatin(key)) return
  const typed = key.toLowerCase()
  if (layoutStore.getState()[code] !== typed) layoutStore.setState({ [code]: typed })
}

export function askForLayout(): void {
  const { keyboard } = navigator as NavigatorWithLayout
  keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((key, code) => learnKey(code, key)),
    // Refused in an iframe, where keys are then learnt as they are pressed.
    () => {},
  )
}

const US_SHIFTED = '~!@#$%^&*()_+{}|:"<>?'
const US_PLAIN = "`1234567890-=[]\\;',./"

/** What a key pressed with Shift types without it. One not yet learnt is taken for a US key. */
export function unshifted({ key, code }: KeyboardEvent): string | undefined {
  return layoutStore.getState()[code] ?? US_PLAIN[US_SHIFTED.indexOf(key)]
}
