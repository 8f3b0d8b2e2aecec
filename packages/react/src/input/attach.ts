import { createController, focus, hasFocus, type Controller, type Table } from './controller.js'
import { listenToGamepads } from './gamepad.js'
import { FORM_FIELDS, listenToKeyboard } from './keyboard.js'
import { listenToButtons, listenToGestures } from './touch.js'

const TYPING = `:is(${FORM_FIELDS}):focus:not([type=checkbox],[type=radio],[type=range])`

function listenToAttention({ root, table, on, releaseAll, cleanups }: Controller): void {
  const { store } = table().seats[0]
  const page = root.ownerDocument

  function leave(): void {
    releaseAll()
    if (table().pauseOnBlur) store.getState().dispatch({ type: 'pause' })
  }

  function reclaimFocus(): void {
    if (hasFocus(root) && !root.querySelector(TYPING)) focus(root)
  }

  on(root, 'focusout', (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) leave()
  })
  on(page, 'visibilitychange', () => page.hidden && leave())
  // What had focus may be about to go with its screen. Focus must stay, or the game would pause.
  cleanups.push(
    store.subscribe(({ game }, before) => {
      if (game.status !== before.game.status) reclaimFocus()
    }),
  )
  // After a click on a host's button, the next Space must drop a piece, not press it again.
  on(
    root,
    'click',
    (event) => event.detail > 0 && table().getStatus() === 'playing' && reclaimFocus(),
  )
}

/** Listens to every kind of input on a game's root, until the returned function is called. */
export function attachInput(root: HTMLElement, table: () => Table): () => void {
  const controller = createController(root, table)
  listenToKeyboard(controller)
  listenToButtons(controller)
  listenToGestures(controller)
  listenToGamepads(controller)
  listenToAttention(controller)
  return () => {
    for (const cleanup of controller.cleanups) cleanup()
    controller.releaseAll()
  }
}
