// The elements that effects play on. Lengths are in `em`, which is one cell.
import { cellAttributes } from '../../view/picture.js'
import { changeLook } from '../../view/piece-look.js'

const EFFECTS = ['drop', 'lock', 'spin', 'locking', 'level', 'burst'] as const

export interface Stage {
  /** All the rows, and these effects with them. */
  readonly shaft: HTMLElement
  readonly effects: Readonly<Record<(typeof EFFECTS)[number], HTMLElement>>
  /** The field's own row at a height, if it is a visible one. */
  readonly rowAt: (y: number) => Element | undefined
  /** One of the spare rows, dressed as this row of a picture. */
  readonly spareRow: (index: number, cells: string) => HTMLElement
  /** Ends what the element was playing, since an effect always tells of the latest move. */
  readonly play: (
    element: Element,
    frames: PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ) => void
  readonly stop: (element: Element) => void
  /** Lights the rim of the field, or puts it out. */
  readonly setDanger: (isInDanger: boolean) => void
  /** A field that plays no effects need not pay for their layers. */
  readonly setIdle: (isIdle: boolean) => void
}

/** Gives an element the colour of a picture's cell. */
export function dress(element: HTMLElement, packed: string): void {
  const { 'data-cell': hue = '', 'data-color': color = '' } = cellAttributes(packed)
  changeLook(element, element.dataset.hue, hue)
  element.setAttribute('data-hue', hue)
  element.setAttribute('data-color', color)
}

/** Moves an element from the left of the floor. */
export function place({ style }: HTMLElement, x: number, y: number): void {
  style.translate = `${x}em ${-y}em`
}

export function createStage(layer: HTMLElement): Stage {
  const shaft = layer.closest<HTMLElement>('.ttr-shaft')!
  const rows = shaft.getElementsByClassName('ttr-row')
  const playing = new WeakMap<Element, Animation>()
  const spareRows: HTMLElement[] = []
  let wasIdle = false
  const append = (parent: Element): HTMLElement =>
    parent.appendChild(layer.ownerDocument.createElement('div'))
  const stop = (element: Element): void => {
    playing.get(element)?.cancel()
    playing.delete(element)
  }
  const effects = EFFECTS.map((name) => {
    const element = append(layer)
    element.dataset.effect = name
    return [name, element]
  })
  return {
    shaft,
    stop,
    effects: Object.fromEntries(effects) as Stage['effects'],
    rowAt: (y) => rows[rows.length - 1 - y],
    spareRow(index, cells) {
      const row = (spareRows[index] ??= append(layer))
      row.className = 'ttr-blocks'
      row.dataset.effect = 'clear'
      if (row.children.length !== cells.length) row.replaceChildren()
      Array.from(cells, (cell, x) => dress((row.children[x] as HTMLElement) ?? append(row), cell))
      return row
    },
    setDanger(isInDanger) {
      shaft.closest('.ttr-stage')!.toggleAttribute('data-danger', isInDanger)
    },
    setIdle(isIdle) {
      if (isIdle === wasIdle) return
      layer.hidden = wasIdle = isIdle
      layer.closest('.ttr-seat, .ttr-root, [data-alone]')?.toggleAttribute('data-crowded', isIdle)
    },
    play(element, frames, timing) {
      stop(element)
      playing.set(element, element.animate(frames, timing))
    },
  }
}
