// A game runs only while someone can play it: it has the focus, in a tab that is showing.
import { isUnderWay, type Controller } from './controller.js'
import { enclosing, focus, focusedIn, hasFocus, holdsFocus, KEEPS_FOCUS } from './elements.js'

export function listenToAttention({
  root,
  table,
  on,
  stage,
  onStage,
  releaseAll,
}: Controller): void {
  const page = root.ownerDocument

  function leave(): void {
    releaseAll()
    const { seats, pauseOnBlur } = table()
    if (pauseOnBlur) seats[0].store.getState().dispatch({ type: 'pause' })
  }

  function reclaimFocus(): void {
    if (holdsFocus(root)) focus(root)
  }

  /** A game that code set going takes the focus, or pauses rather than interrupt someone's typing. */
  function seekPlayer(): void {
    if (!table().pauseOnBlur || !isUnderWay(stage())) return
    const isTyping = [page, document].some((scope) => enclosing(focusedIn(scope), KEEPS_FOCUS))
    if (!hasFocus(root) && !isTyping) focus(root)
    if (!hasFocus(root) || page.hidden) leave()
  }

  on(root, 'focusout', (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) leave()
  })
  on(page, 'visibilitychange', () => {
    if (page.hidden) leave()
  })
  // After a click on a host's button, the next Space must drop a piece, not press it again.
  on(root, 'click', (event) => {
    if (event.detail > 0 && isUnderWay(stage())) reclaimFocus()
  })
  onStage(() => {
    // What had focus may be about to go with its screen. Focus must stay, or the game would pause.
    reclaimFocus()
    seekPlayer()
  })
  seekPlayer()
}
