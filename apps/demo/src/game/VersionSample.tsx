import type { ReactElement } from 'react'
import { Sample } from './Sample.js'
import { lookOf, useScene } from './scene.js'
import { PRESETS, type Version } from './versions.js'

export function VersionSample({ version }: { readonly version: Version }): ReactElement {
  const { theme = PRESETS[version].theme, skin } = lookOf(useScene(version, {}))
  return <Sample theme={theme} skin={skin} />
}
