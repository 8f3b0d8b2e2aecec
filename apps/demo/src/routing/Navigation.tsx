import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { useText } from '../text/text.js'
import { ScreenLink } from './ScreenLink.js'
import { SECTIONS, type Section } from './sections.js'

export function Navigation(): ReactElement {
  const text = useText()
  return (
    <header className="masthead">
      <p className="brand">
        <img src="icon.svg" alt="" width={30} height={30} />
        <strong>{text.labels.title}</strong>
        <span>{text.tagline}</span>
      </p>
      <nav aria-label={text.menu}>
        {(Object.keys(SECTIONS) as Section[]).map((section) => (
          <ScreenLink key={section} screens={SECTIONS[section]}>
            <Icon name={section} />
            {text.sections[section]}
          </ScreenLink>
        ))}
      </nav>
    </header>
  )
}
