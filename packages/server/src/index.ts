export type { ServerOptions } from './options.js'
export { createServer } from './server.js'
export type { TetrisServer } from './server.js'
