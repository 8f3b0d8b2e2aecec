// What interactions read from the page. They go by data attributes, so any language will do.

export function gameIn(canvas: HTMLElement): HTMLElement {
  return canvas.querySelector<HTMLElement>('[data-tetris]')!
}

export function startButtonIn(canvas: HTMLElement): HTMLElement {
  return canvas.querySelector<HTMLElement>('[data-tetris-control="start"]')!
}

export function figureIn(canvas: Element, figure: string): string | undefined {
  return canvas.querySelector(`[data-figure="${figure}"] dd`)?.textContent
}

/** The letter of each cell in a state, in reading order. */
export function cellsIn(canvas: Element, state: 'locked' | 'active' | 'ghost' | 'preview'): string {
  const cells = canvas.querySelectorAll<HTMLElement>(`[data-state="${state}"]`)
  return Array.from(cells, (cell) => cell.dataset.cell).join('')
}
