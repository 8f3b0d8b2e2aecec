import { fileURLToPath } from 'node:url'

function alias(entry: string, file: string): { find: RegExp; replacement: string } {
  return {
    find: new RegExp(`^${entry}$`),
    replacement: fileURLToPath(new URL(`../packages/${file}`, import.meta.url)),
  }
}

/** Points each public entry at its source, so that tests and dev servers never run a stale build. */
export const sourceAliases = [
  alias('@tetris/engine', 'engine/src/index.ts'),
  alias('@tetris/engine/bot', 'engine/src/bot/index.ts'),
  alias('@tetris/engine/fumen', 'engine/src/fumen/index.ts'),
  alias('@tetris/react', 'react/src/index.ts'),
  alias('@tetris/react/styles.css', 'react/src/styles.css'),
]
