import { Controls, Description, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks'
import type { ReactElement } from 'react'

/** Storybook's own page, but with the first story shown once. Recipes have no controls. */
export default function DocsPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta'])
  const { controls } = preparedMeta.parameters as { controls?: { disable?: boolean } }
  return (
    <>
      <Title />
      <Description of="meta" />
      {!controls?.disable && (
        <>
          <Description of="story" />
          <Primary />
          <Controls />
        </>
      )}
      <Stories includePrimary={controls?.disable === true} />
    </>
  )
}
