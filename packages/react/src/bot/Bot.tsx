import type { BotLevel, BotOptions } from '@tetris/engine/bot'
import { useEffect, useState, type ReactElement } from 'react'
import { useGameSource } from '../context/game.js'
import { useShown } from '../context/use-shown.js'
import { useLabels } from '../context/use-labels.js'
import { useLatest } from '../context/use-latest.js'
import { english } from '../labels/topics/match.js'
import { refuseProp } from '../view/check-props.js'
import type { Chooser } from './chooser.js'
import { LEVEL_LABELS } from './level-labels.js'
import type * as play from './play.js'
import { useWatched } from './use-watched.js'

/** The props of `<Bot>`. Without `level` or `choose` it plays `chooseMove`, and takes its options. */
export interface BotProps extends BotOptions {
  /** An opponent of the ladder, from `beginner` to `master`, who plays to attack. */
  readonly level?: BotLevel
  /** Your own bot, in place of any other. It may answer with a promise. */
  readonly choose?: Chooser
  /** Its pace: the level's, or else 2. Fast gravity can lock pieces sooner. */
  readonly piecesPerSecond?: number
}

/** Kept, so that only a page's first bot has to wait for it. */
let loaded: typeof play | undefined

/** The bots' code, `null` if it failed to come. Each new status of the game then asks again. */
function useBotCode(): typeof play | null | undefined {
  const status = useShown(({ game }) => game.status)
  const [code, setCode] = useState<typeof play | null | undefined>(loaded)
  useEffect(() => {
    if (code) return
    import('./play.js').then(
      (arrived) => setCode((loaded = arrived)),
      () => setCode(null),
    )
  }, [status, code])
  return code
}

/**
 * Plays the enclosing `<Tetris>` with visible moves, whenever it is playing. Its code is loaded as
 * it mounts, and it draws nothing but a notice if that fails.
 *
 * @example
 * <Tetris pauseOnBlur={false}><DefaultLayout /><Bot level="master" /></Tetris>
 */
export function Bot(props: BotProps): ReactElement {
  const store = useGameSource('<Bot>')
  const { level, choose, piecesPerSecond = 1 } = props
  if (level !== undefined && !Object.hasOwn(LEVEL_LABELS, level)) {
    refuseProp('level', `one of ${Object.keys(LEVEL_LABELS).join(', ')}`, level)
  }
  if (choose !== undefined && typeof choose !== 'function') {
    refuseProp('choose', 'a function', choose)
  }
  if (!(piecesPerSecond > 0)) refuseProp('piecesPerSecond', 'more than 0', piecesPerSecond)
  const labels = useLabels(english)
  const latest = useLatest(props)
  const code = useBotCode()
  const hasChooser = choose !== undefined
  useEffect(
    () => code?.playBot(store, () => latest.current),
    [code, store, latest, level, hasChooser],
  )
  const inside = useWatched()
  if (code !== null) return <div ref={inside} className="ttr-spoken" hidden />
  return (
    <div className="ttr-notice" role="alert" data-urgent="">
      {labels.botMissing}
    </div>
  )
}
