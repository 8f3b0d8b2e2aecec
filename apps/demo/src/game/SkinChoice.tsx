import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { useSettings } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { Sample } from './Sample.js'
import { SKIN_NAMES, SKINS, type SkinName } from './skins.js'

interface SkinChoiceProps {
  readonly value: SkinName
  readonly onChange: (name: SkinName) => void
}

export function SkinChoice(props: SkinChoiceProps): ReactElement {
  const { settings } = useText()
  const { theme } = useSettings()
  return (
    <Choice {...props} legend={settings.skin} values={SKIN_NAMES} look="gallery">
      {(name) => (
        <>
          <Sample theme={theme} skin={SKINS[name]} />
          {settings.skins[name]}
        </>
      )}
    </Choice>
  )
}
