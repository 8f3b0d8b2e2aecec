import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { useSettings } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { Sample } from './Sample.js'
import { BLOCK_NAMES, SKINS, type BlockName } from './skins.js'

interface BlockChoiceProps {
  readonly value: BlockName
  readonly onChange: (name: BlockName) => void
}

export function BlockChoice(props: BlockChoiceProps): ReactElement {
  const { settings } = useText()
  const { theme } = useSettings()
  return (
    <Choice {...props} legend={settings.skin} values={BLOCK_NAMES} look="gallery">
      {(name) => (
        <>
          <Sample theme={theme} skin={SKINS[name]} />
          {settings.skins[name]}
        </>
      )}
    </Choice>
  )
}
