// A game runs only while someone can play it: it has the focus, and is in view in a tab that
// is showing.
import { needsPlayer, type Controller } from './controller.js'
import { enclosing, focus, focusedIn, hasFocus, holdsFocus, KEEPS_FOCUS } from './elements.js'
import { listenToOutsideControls } from './outside-controls.js'

/** A game that has not been in view yet may be sliding in, with its dialog. */
function onLeavingView({ root, view, signal }: Controller, leave: () => void): void {
  const { IntersectionObserver } = view as typeof window
  if (!IntersectionObserver) return
  let wasInView = false
  const observer = new IntersectionObserver((entries) => {
    if (entries.at(-1)!.isIntersecting) wasInView = true
    else if (wasInView) leave()
  })
  observer.observe(root)
  signal.addEventListener('abort', () => observer.disconnect())
}

export function listenToAttention(controller: Controller): void {
  const { root, table, on, stage, onStage, releaseAll } = controller
  const page = root.ownerDocument
  const willComeBack = listenToOutsideControls(controller)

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
    if (!table().pauseOnBlur || !needsPlayer(stage())) return
    const isTyping = [page, document].some((scope) => enclosing(focusedIn(scope), KEEPS_FOCUS))
    if (!hasFocus(root) && !isTyping) focus(root)
    if (!hasFocus(root) || page.hidden) leave()
  }

  on(root, 'focusout', (event) => {
    const to = event.relatedTarget as Element | null
    if (willComeBack(to)) releaseAll()
    else if (!root.contains(to)) leave()
  })
  on(page, 'visibilitychange', () => {
    if (page.hidden) leave()
  })
  onLeavingView(controller, leave)
  // After a click on a host's button, the next Space must drop a piece, not press it again.
  on(root, 'click', (event) => {
    if (event.detail > 0 && needsPlayer(stage())) reclaimFocus()
  })
  onStage(() => {
    // What had focus may be about to go with its screen. Focus must stay, or the game would pause.
    reclaimFocus()
    seekPlayer()
  })
  seekPlayer()
}
