import type { Piece } from '@tetris/engine'

/** Values for any of the `--tetris-*` CSS variables. */
export type ThemeVariables = Readonly<Record<`--tetris-${string}`, string>>

/**
 * How blocks look: the URL of an image for any piece and for `garbage`, and any `--tetris-*`
 * variables, which win over the theme's.
 */
export type Skin = { readonly [Name in Piece | 'garbage']?: string } & ThemeVariables

export function skinVariables(skin: Skin = {}): ThemeVariables {
  const variables: Record<string, string> = {}
  for (const [name, value] of Object.entries(skin)) {
    if (!value) continue
    if (name.startsWith('--')) variables[name] = value
    else variables[`--tetris-${name.toLowerCase()}-image`] = cssUrl(value)
  }
  return variables
}

/** An SVG's data URL may hold quotes and line breaks, which would end a CSS string. */
function cssUrl(url: string): string {
  return `url("${url.replace(/["\\\n\r]/g, encodeURIComponent)}")`
}
