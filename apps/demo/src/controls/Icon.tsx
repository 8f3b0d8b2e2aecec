import type { ReactElement } from 'react'

/** Strokes in a 24-unit square. */
const PATHS = {
  play: 'M7 4.5l12 7.5-12 7.5z',
  versus: 'M3 5h7v14H3zM14 5h7v14h-7zM3 14h7m4-3h7',
  train: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  results: 'M7 4h10v6a5 5 0 0 1-10 0zM12 15v5m-4 0h8M7 6H4v2a3 3 0 0 0 3 3m10-5h3v2a3 3 0 0 1-3 3',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z',
  code: 'M8 7l-5 5 5 5m8-10l5 5-5 5',
  studio: 'M8 7l-5 5 5 5m8-10l5 5-5 5M13.5 5l-3 14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'M5 13l4 4L19 7',
  download: 'M12 4v11m-5-5l5 5 5-5M5 20h14',
  open: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4 4-4 4m4-4H10a5 5 0 0 0 0 10h3',
  hint: 'M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4',
  review: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
  more: 'M6 9l6 6 6-6',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M8 5v14m8-14v14',
  restart: 'M5 4v5h5M5 9a8 8 0 1 1-1 4',
  close: 'M6 6l12 12M18 6L6 18',
  classic: 'M3 13h18v6H3zM9 19V7h6v12',
  timed: 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zm0 4v4l2 1M10 3h4',
  digging: 'M3 14h6v6H3zm12 0h6v6h-6zM12 3v9M9 9l3 3 3-3',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}
