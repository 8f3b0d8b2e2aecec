import type { ReactElement } from 'react'

/** Strokes in a 24-unit square. */
const PATHS = {
  play: 'M7 4.5l12 7.5-12 7.5z',
  versus: 'M3 5h7v14H3zM14 5h7v14h-7zM3 14h7m4-3h7',
  watch: 'M4 8h16v11H4zM12 8V4M9 13v1m6-1v1',
  practice: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  results: 'M7 4h10v6a5 5 0 0 1-10 0zM12 15v5m-4 0h8M7 6H4v2a3 3 0 0 0 3 3m10-5h3v2a3 3 0 0 1-3 3',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z',
  code: 'M8 7l-5 5 5 5m8-10l5 5-5 5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'M5 13l4 4L19 7',
  download: 'M12 4v11m-5-5l5 5 5-5M5 20h14',
  open: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4 4-4 4m4-4H10a5 5 0 0 0 0 10h3',
  hint: 'M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4',
  more: 'M6 9l6 6 6-6',
  add: 'M12 6v12M6 12h12',
}

export function Icon({ name }: { readonly name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}
