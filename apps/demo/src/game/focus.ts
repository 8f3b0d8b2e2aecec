// A game hears keys only while it has focus. Here it is all that the page is for, so the page
// hands it the focus whenever nothing else has a better claim.

function gameElement(): HTMLElement | null {
  return document.querySelector('[data-tetris]')
}

export function focusGame(): void {
  gameElement()?.focus({ preventScroll: true })
}

/** Someone who is going through the options with the arrow keys keeps their place. */
export function focusGameUnlessChoosing(): void {
  if (!document.activeElement?.matches(':is([type=radio], select):focus-visible')) focusGame()
}

function isForTheGame({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false
  if (target.matches('[type=radio]')) return key === 'Enter' || key === ' '
  if (target.matches('select')) return key === 'Enter'
  return target === document.body && key !== 'Tab' && key !== 'Shift'
}

/** Gives the game a key that would otherwise do nothing. Returns whether it did. */
export function forwardKey(event: KeyboardEvent): boolean {
  const game = gameElement()
  if (!game || !isForTheGame(event)) return false
  focusGame()
  if (!game.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault()
  return true
}
