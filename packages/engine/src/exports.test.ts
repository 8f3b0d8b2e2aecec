import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import * as bot from './bot/index.js'
import * as fumen from './fumen/index.js'
import * as engine from './index.js'

const folder = fileURLToPath(new URL('.', import.meta.url))
const names = (text) => text.trim().split(/\s+/).sort()

function typesOf(entry) {
  const lists = readFileSync(folder + entry, 'utf8').matchAll(/export type \{([^}]+)\}/g)
  return names([...lists].map(([, list]) => list.replaceAll(',', ' ')).join(' '))
}

test.each([
  {
    entry: 'index.ts',
    module: engine,
    values: `
      createGame reduce hasInput TetrisError placements movesTo
      guidelineRules nesRules squaresRules bareRules trianglesRules liteRules defineRules
      activeCells activePiece boardRows canHold gameStats ghostCells goalRemaining heldPiece
      incomingGarbage msUntilChange nextPieces previewPieces stackColors stackRows
      blitzRules leagueRules bagPieces dueGarbage msUntilLock streaks
      fingerprint gameOptionNames gameOptions pieceCells
      createMatch reduceMatch msUntilMatchChange
      serializeGame parseGame parseBoard printBoard
      createRecorder serializeReplay parseReplay createPlayback verifyReplay`,
    types: `
      Action Input Move Placement GameOptions GameState GameStatus GameStats GameEvent ClearEvent
      Ending Goal Handling Cell DealtPiece Piece Spin Rules RuleChanges TetrisErrorCode
      MatchAction MatchState Player
      Recorder Replay TimedAction Playback ExpectedGame Verdict VerifiedResult`,
  },
  {
    entry: 'bot/index.ts',
    module: bot,
    values: 'chooseMove publishedWeights',
    types: 'BotOptions Features Outcome Weights',
  },
  { entry: 'fumen/index.ts', module: fumen, values: 'fromFumen toFumen', types: 'FumenPage' },
])('$entry exports what it promises, and no more', ({ entry, module, values, types }) => {
  expect(Object.keys(module).sort()).toEqual(names(values))
  expect(typesOf(entry)).toEqual(names(types))
})

function bundle(contents, options) {
  const stdin = { contents, resolveDir: folder }
  return buildSync({ stdin, bundle: true, write: false, format: 'esm', ...options }).outputFiles[0]
    .text
}

test('a bundle has valibot only if it checks rules or stored data', () => {
  // An unminified bundle names each file that it took code from.
  const play = 'createGame, reduce, createRecorder, createMatch, boardRows, gameStats, nesRules'
  expect(bundle(`export { ${play} } from './index.js'`)).not.toMatch(/valibot|tetris-fumen/)
  expect(bundle(`export { defineRules } from './index.js'`)).toMatch(/valibot/)
})

test('the fumen entry imports its CommonJS dependency in plain Node', () => {
  const input = bundle(`import { toFumen } from './fumen/index.js'; console.log(toFumen([]))`, {
    packages: 'external',
  })
  const options = { input, cwd: folder, encoding: 'utf8' }
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe('v115@vhAAgH\n')
})
