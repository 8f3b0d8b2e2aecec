import type { StorageProblem } from '@tetris/react'
import { useMemo, useState, type ReactElement } from 'react'
import { GameScreen } from '../game/GameScreen.js'
import { useGameConfig } from '../game/config.js'
import { useStartedStore } from '../game/use-started-store.js'
import { PUZZLE_PROPS, PuzzleGame, UNTIMED } from '../puzzles/PuzzleGame.js'
import { keepSolved, readSolved } from '../puzzles/progress.js'
import { PuzzleGrid } from '../puzzles/PuzzleGrid.js'
import { PuzzleContext, PuzzleOver } from '../puzzles/PuzzleOver.js'
import { previewsFor, PUZZLES } from '../puzzles/puzzles.js'
import { clearNameOf } from '../puzzles/task.js'
import { useRoute } from '../routing/route.js'
import { StorageNotice } from '../storage/StorageNotice.js'
import { useText } from '../text/text.js'

export function Puzzles(): ReactElement {
  const text = useText()
  const { params, navigationId } = useRoute()
  const [solved, setSolved] = useState(readSolved)
  const [problem, setProblem] = useState<StorageProblem>()
  // Kept from arrival, so that solving it does not swap it for the next.
  const [firstUnsolved] = useState(() => PUZZLES.find(({ id }) => !solved.includes(id)))
  const puzzle = PUZZLES.find(({ id }) => id === params.puzzle) ?? firstUnsolved ?? PUZZLES[0]!
  const { id, ...position } = puzzle
  const number = PUZZLES.indexOf(puzzle) + 1
  const config = useGameConfig(
    'guideline',
    { ...position, afterQueue: 'end' },
    { ...UNTIMED, previews: previewsFor(puzzle) },
  )
  const store = useStartedStore(config, navigationId)
  const attempt = useMemo(() => ({ puzzle, store }), [puzzle, store])
  const task = text.puzzles.task(clearNameOf(puzzle.goal, text))
  const props = { ...PUZZLE_PROPS, ...config.input }

  return (
    <GameScreen
      title={text.puzzles.name(number)}
      intro={`${task} ${text.puzzles.intro}`}
      summary={text.puzzles.name(number)}
      embedding={{ config, component: 'Tetris', props, isStarted: true }}
      isUntimed
      closesOnChange
      options={<PuzzleGrid current={puzzle} solved={solved} />}
    >
      {problem && (
        <StorageNotice problem={problem} onDiscard={() => setProblem(keepSolved(solved))} />
      )}
      <PuzzleContext value={attempt}>
        <PuzzleGame
          key={navigationId}
          config={config}
          store={store}
          caption={`${number}. ${task}`}
          components={{ Over: PuzzleOver }}
          onGameOver={({ won }) => {
            if (!won) return
            setSolved([...solved, id])
            setProblem(keepSolved([id]))
          }}
        />
      </PuzzleContext>
    </GameScreen>
  )
}
