import type { Replay } from '@tetris/engine'
import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react'
import { useStateFor } from '../../context/use-state-for.js'
import { Button } from '../../forms/Button.js'
import { formatTime } from '../../labels/figures.js'
import { useJob } from '../work/use-job.js'
import { Comparison } from './Comparison.js'
import { Graph } from './Graph.js'
import { Retry, type RetryProps } from './Retry.js'
import { Steps, stopsIn } from './Steps.js'
import { Progress, Summary } from './Summary.js'
import { useReview } from './use-review.js'
import { Verdict } from './Verdict.js'
import { outOf, useWords } from './words.js'

interface SeatReviewProps {
  readonly replay: Replay
  readonly game: RetryProps
  /** The choice of round and seat. */
  readonly children: ReactNode
}

/** Where the reader is in one replay. */
interface Place {
  /** Until they choose a piece, it is the first mistake. */
  readonly index?: number
  /** A try that is being played, or the replay of one that is over. */
  readonly attempt?: 'playing' | Replay
}

/** The review of one player's game. */
export function SeatReview({ replay, game, children }: SeatReviewProps): ReactElement {
  const words = useWords()
  const [reviewing, setWanted] = useReview(replay)
  const { status, steps, failure } = reviewing
  const pieces = useMemo(() => steps.map(({ piece }) => piece), [steps])
  const total = steps[0]?.total ?? 0
  const [place = {}, setPlace] = useStateFor<Place>(replay)
  const { index = stopsIn(pieces)[0] ?? 0, attempt } = place
  const goTo = (to: number): void => setPlace({ index: Math.max(0, to) })
  const setAttempt = (next?: Place['attempt']): void => setPlace({ index, attempt: next })

  const request = useMemo(
    () => (typeof attempt === 'object' ? { replay: attempt } : undefined),
    [attempt],
  )
  const trial = useJob('review', request)
  const tried = trial.answers[0]?.piece
  const piece = request ? tried : pieces[index]
  const isPlaying = attempt === 'playing'
  const isMissing = Boolean((failure ?? trial.failure)?.isMissing)

  // The game or the retry button had the focus. It goes to no button, since a key may still be down.
  const verdict = useRef<HTMLDivElement>(null)
  const isAway = isPlaying || isMissing
  const wasAway = useRef(false)
  useEffect(() => {
    if (wasAway.current && !isAway) verdict.current?.focus()
    wasAway.current = isAway
  }, [isAway])

  function leaveTry(): void {
    setAttempt()
    verdict.current?.focus()
  }

  if (isPlaying) {
    const { start } = pieces[index]!
    return <Retry {...game} start={start} onPlaced={setAttempt} onBack={() => setAttempt()} />
  }
  if (isMissing) {
    return (
      <div className="ttr-review-panel">
        {children}
        <div className="ttr-review-verdict ttr-review-reason" role="alert">
          {words.reviewMissing}
        </div>
        <div className="ttr-review-actions">
          <Button onClick={failure ? () => setWanted(true) : trial.retry}>
            {words.reviewRetry}
          </Button>
          {request && <Button onClick={leaveTry}>{words.reviewBack}</Button>}
        </div>
      </div>
    )
  }
  if (failure || (status === 'done' && total === 0)) {
    return (
      <div className="ttr-review-panel">
        {children}
        <div className="ttr-review-verdict" role="alert">
          <div className="ttr-review-title">
            {failure ? words.reviewRefused : words.reviewEmpty}
          </div>
          {failure?.code === 'invalid-rules' ? (
            <p className="ttr-review-reason">{words.reviewOtherRules}</p>
          ) : (
            <p className="ttr-review-reason" lang="en">
              {failure?.message}
            </p>
          )}
        </div>
      </div>
    )
  }
  const { theme, skin, patterns } = game
  const which = outOf(words.reviewPiece, index + 1, total, words)
  const shown = piece ?? pieces[index]
  return (
    <div className="ttr-review-body" data-status={status}>
      <div className="ttr-review-panel">
        {children}
        <Summary steps={steps} />
        <Graph {...{ pieces, total, index, goTo }} />
        <Progress {...reviewing} setWanted={setWanted} />
        <Steps {...{ pieces, index, goTo }} />
        <div ref={verdict} className="ttr-review-told" tabIndex={-1} aria-live="polite">
          {piece && (
            <Verdict
              piece={piece}
              title={
                tried ? words.reviewYourTry : `${which} · ${formatTime(piece.ms, words.locale)}`
              }
            />
          )}
        </div>
        <div className="ttr-review-actions">
          <Button aria-disabled={!shown} onClick={() => shown && setAttempt('playing')}>
            {words.reviewTryAgain}
          </Button>
          {request && <Button onClick={leaveTry}>{words.reviewBack}</Button>}
        </div>
      </div>
      {shown && (
        <Comparison
          piece={shown}
          playedTitle={tried ? words.reviewYourTry : words.reviewPlayed}
          look={{ theme, skin, patterns }}
        />
      )}
    </div>
  )
}
