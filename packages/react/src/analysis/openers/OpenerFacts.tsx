import type { Rules } from '@tetris/engine'
import type { Opener } from '@tetris/engine/solver'
import { useMemo, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useLabels } from '../../context/use-labels.js'
import { formatNumber } from '../../labels/figures.js'
import { fill } from '../../labels/labels.js'
import { english } from '../../labels/topics/analysis.js'
import { BoardView } from '../../view/BoardView.js'
import { useJob } from '../work/use-job.js'
import { Missing } from '../workspace/Missing.js'
import { formatShare } from '../workspace/share.js'
import { useLook } from '../workspace/Workspace.js'
import { nameOf } from './names.js'
import type { Training } from './training.js'

interface OpenerFactsProps {
  readonly opener: Opener
  readonly training: Training
  readonly rules: Rules
}

/** An opener's shape, how often it can be built, whose it is, and how the player is doing. */
export function OpenerFacts({ opener, training, rules }: OpenerFactsProps): ReactElement {
  const labels = useLabels(english)
  const { fumen, source } = opener
  const { guide, streak } = useStore(training.state)
  const { status, answers, failure, retry } = useJob(
    'firstBags',
    useMemo(() => ({ fumen, rules }), [fumen, rules]),
  )
  const [bags] = answers
  const count = (value: number): string => formatNumber(value, labels.locale)
  const guides = [
    labels.openerGuideNone,
    labels.openerGuideFaint,
    labels.openerGuideShape,
    labels.openerGuideFull,
  ]
  return (
    <>
      <div className="ttr-opener-shape">
        <BoardView
          {...useLook()}
          rows={training.drill.picture}
          aria-label={nameOf(opener, labels)}
        />
        <div
          className="ttr-workspace-section"
          data-figure="firstBags"
          aria-busy={status === 'working'}
        >
          <b className="ttr-workspace-figure">
            {bags ? formatShare(bags.buildable, bags.total, labels.locale) : '…'}
          </b>
          <span className="ttr-coach-note">
            {bags &&
              fill(labels.openerShare, { part: count(bags.buildable), all: count(bags.total) })}
            {failure && !failure.isMissing && labels.analysisFailed}
          </span>
          {failure?.isMissing && <Missing onRetry={retry} />}
        </div>
      </div>
      <dl className="ttr-list">
        <div data-figure="streak">
          <dt>{labels.openerStreak}</dt>
          <dd>{count(streak)}</dd>
        </div>
        <div data-figure="guide">
          <dt>{labels.openerGuide}</dt>
          <dd>{guides[guide]}</dd>
        </div>
        {source && (
          <div>
            <dt>{labels.openerSource}</dt>
            <dd>
              <a className="ttr-opener-source" href={source.url} target="_blank" rel="noreferrer">
                {source.name}
              </a>
            </dd>
          </div>
        )}
      </dl>
    </>
  )
}
