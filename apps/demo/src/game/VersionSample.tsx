import type { BoardViewProps } from '@tetris/react'
import type { ReactElement } from 'react'
import { Sample } from './Sample.js'
import { lookOf, useGameConfig } from './config.js'
import { PRESETS, type Version } from './versions.js'

/** For a version that its look alone does not tell from the modern game. */
const OWN_BLOCKS: Partial<Record<Version, Pick<BoardViewProps, 'rows' | 'active'>>> = {
  invisible: { rows: ['......', '......', '......', '......'] },
  pentomino: { rows: ['......', '.O...V', 'OOO..V', '.O.VVV'], active: undefined },
  powerUp: { rows: ['...B..', '......', 'J.....', 'JJJ.OO'], active: undefined },
}

export function VersionSample({ version }: { readonly version: Version }): ReactElement {
  const { theme = PRESETS[version].theme, skin = PRESETS[version].skin } = lookOf(
    useGameConfig(version, {}),
  )
  return <Sample theme={theme} skin={skin} {...OWN_BLOCKS[version]} />
}
