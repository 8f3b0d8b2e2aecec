import { BoardView } from '@tetris/react'
import type { ReactElement } from 'react'
import { useScene } from './scene.js'
import { PRESETS, type Version } from './versions.js'

const SAMPLE_ROWS = ['........', '........', 'J.....OO', 'JJJ.ZZOO']
// prettier-ignore
const SAMPLE_PIECE = { piece: 'T', cells: [[2, 2], [3, 1], [3, 2], [4, 2]] } as const

/** A few blocks in a version's look. */
export function VersionSample({ version }: { readonly version: Version }): ReactElement {
  const { theme = PRESETS[version].theme } = useScene(version, {})
  return (
    <BoardView
      className="sample"
      rows={SAMPLE_ROWS}
      active={SAMPLE_PIECE}
      theme={theme}
      aria-hidden
    />
  )
}
