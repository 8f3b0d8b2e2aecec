import { flatSkin, handheldSkin, neonSkin } from '@tetris/react'

/** But for the default, each is exported as `<name>Skin` and has its name in `<tetris-game skin>`. */
export const SKINS = { default: undefined, flat: flatSkin, neon: neonSkin, handheld: handheldSkin }

export type BlockName = keyof typeof SKINS

export const BLOCK_NAMES = Object.keys(SKINS) as BlockName[]

/** The name to write in code: none for the default. */
export function skinNamed(name: BlockName): BlockName | undefined {
  return SKINS[name] && name
}
