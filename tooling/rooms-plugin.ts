import type { Server } from 'node:http'
import type { Plugin } from 'vite'

const PATH = '/rooms'
const BUILT_SERVER = new URL('../packages/server/dist/index.js', import.meta.url).href

type ServerModule = typeof import('../packages/server/src/index.ts')

/** Vite loads this file anew when it restarts, and starts the new server before it ends the old. */
const shared = globalThis as { stopTetrisRooms?: () => Promise<void> }

/**
 * Runs the rooms inside Vite's dev server, and gives the page their address as
 * `import.meta.env.VITE_TETRIS_SERVER`. It does nothing where that variable is set already.
 */
export function roomsPlugin(): Plugin {
  return {
    name: 'tetris-rooms',
    apply: (_, { command, isPreview }) =>
      command === 'serve' && !isPreview && !process.env.VITE_TETRIS_SERVER,
    config: () => ({ define: { 'import.meta.env.VITE_TETRIS_SERVER': JSON.stringify(PATH) } }),
    async configureServer({ httpServer, config }) {
      if (!httpServer) return
      const { createServer } = (await import(BUILT_SERVER)) as ServerModule
      await shared.stopTetrisRooms?.()
      const rooms = await createServer({
        server: httpServer as Server,
        path: PATH,
        log: (line) => config.logger.info(line, { timestamp: true }),
      })
      shared.stopTetrisRooms = () => rooms.close(0)
      httpServer.once('close', () => void rooms.close(0))
    },
  }
}
