export { solve } from './solve.js'
export type { SolveOptions } from './solve.js'
