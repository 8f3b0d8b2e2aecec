import { gameOptions, parseReplay, type Replay } from '@tetris/engine'
import type { BestResult } from '@tetris/react'
import { useMemo, type ReactElement } from 'react'
import { rulesOf } from '../game/setup.js'
import { hrefTo } from '../routing/route.js'
import { restoreHalfTurns } from '../settings/settings.js'
import { useText } from '../text/text.js'
import type { Mode } from './mode.js'
import type { PlayedGame } from './played-game.js'

interface PlayAgainProps {
  readonly mode: Mode
  readonly latest: PlayedGame | undefined
  readonly best: BestResult | undefined
}

function replayOf(game: PlayedGame | undefined): Replay | undefined {
  try {
    return game?.replay ? parseReplay(game.replay) : undefined
  } catch {
    // The Replay screen says what is wrong with it.
    return undefined
  }
}

/** Leads to the mode as it was last played: at that starting level, with or without half turns. */
export function PlayAgain({ mode, latest, best }: PlayAgainProps): ReactElement {
  const { version, goal, halfTurns } = mode
  const latestReplay = useMemo(() => replayOf(latest), [latest])
  const replay = latestReplay ?? best?.replay
  const level = replay && gameOptions(replay.start).level
  const isLowest = level === (replay?.start.rules.levels?.first ?? level)
  return (
    <a
      className="button"
      href={hrefTo('play', { version, goal, level: isLowest ? undefined : String(level) })}
      onClick={() => restoreHalfTurns(rulesOf(mode), halfTurns)}
    >
      {useText().labels.playAgain}
    </a>
  )
}
