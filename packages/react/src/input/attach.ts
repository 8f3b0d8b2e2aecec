import { createController, focus, hasFocus, type Controller, type Table } from './controller.js'
import { listenToGamepads } from './gamepad.js'
import { listenToKeyboard } from './keyboard.js'
import { listenToButtons, listenToGestures } from './touch.js'

function listenToAttention({ root, table, on, releaseAll, cleanups }: Controller): void {
  const { store } = table().seats[0]
  const page = root.ownerDocument

  function leave(): void {
    releaseAll()
    if (table().pauseOnBlur) store.getState().dispatch({ type: 'pause' })
  }

  on(root, 'focusout', (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) leave()
  })
  on(page, 'visibilitychange', () => page.hidden && leave())
  // A screen's button is about to go. Focus must not go with it, or the game would pause.
  cleanups.push(
    store.subscribe(({ game }, before) => {
      const isChanging = game.status !== before.game.status && hasFocus(root)
      if (isChanging && root.querySelector('.tetris-screen :focus')) focus(root)
    }),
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
