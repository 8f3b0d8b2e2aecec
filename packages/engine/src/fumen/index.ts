export type { FumenPage } from './page.js'
export { fromFumen } from './read.js'
export { toFumen } from './write.js'
