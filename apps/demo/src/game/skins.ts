import { flatSkin, handheldSkin, neonSkin } from '@tetris/react'

/** Each but the default is exported as `<name>Skin` and has its name in `<tetris-game skin>`. */
export const SKINS = { default: undefined, flat: flatSkin, neon: neonSkin, handheld: handheldSkin }

export type SkinName = keyof typeof SKINS

export const SKIN_NAMES = Object.keys(SKINS) as SkinName[]

/** The name to write in code: none for the default. */
export function skinNamed(name: SkinName): SkinName | undefined {
  return SKINS[name] && name
}
