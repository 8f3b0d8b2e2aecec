import type { GameState } from '@tetris/engine'
import { useMemo, useState, type ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Refusal } from '../../forms/Refusal.js'
import { formatNumber } from '../../labels/figures.js'
import { fill } from '../../labels/labels.js'
import { english } from '../../labels/topics/analysis.js'
import { BoardView } from '../../view/BoardView.js'
import { useJob } from '../work/use-job.js'
import { Missing } from '../workspace/Missing.js'
import { formatShare } from '../workspace/share.js'
import { useLook } from '../workspace/Workspace.js'

/** The chance of a perfect clear, over the pieces that could come or over a typed pattern. */
export function Chance({ game }: { readonly game: GameState }): ReactElement {
  const labels = useLabels(english)
  const look = useLook()
  const [typed, setTyped] = useState('')
  const input = useMemo(() => ({ game, pattern: typed.trim() || undefined }), [game, typed])
  const { status, answers, failure, retry } = useJob('outlook', input)
  const [outlook] = answers
  const count = (value: number): string => formatNumber(value, labels.locale)
  const uncounted = input.pattern ? labels.chanceUnfit : labels.chanceUncounted
  return (
    <div className="ttr-workspace-section" aria-busy={status === 'working'}>
      <div className="ttr-label">{labels.chanceTitle}</div>
      <div className="ttr-analysis-chance">
        <div className="ttr-workspace-section" data-figure="perfectClearChance">
          {outlook && (
            <b className="ttr-workspace-figure">
              {formatShare(outlook.solved, outlook.total, labels.locale)}
            </b>
          )}
          <span className="ttr-coach-note">
            {status === 'working' && labels.hintThinking}
            {status === 'done' && !outlook && uncounted}
            {outlook &&
              fill(labels.chanceCount, {
                solved: count(outlook.solved),
                total: count(outlook.total),
                lines: outlook.lines,
              })}
          </span>
          {failure?.isMissing && <Missing onRetry={retry} />}
          {failure && !failure.isMissing && (
            <Refusal
              what={
                failure.code === 'invalid-data' ? labels.chanceBadPattern : labels.analysisFailed
              }
              cause={failure.message}
            />
          )}
        </div>
        {outlook?.example && (
          <BoardView
            {...look}
            rows={outlook.example.picture}
            aria-label={fill(labels.chanceExample, { queue: outlook.example.queue })}
            title={fill(labels.chanceExample, { queue: outlook.example.queue })}
          />
        )}
      </div>
      <label className="ttr-analysis-pattern">
        <span className="ttr-coach-note">{labels.chancePattern}</span>
        <input
          className="ttr-workspace-input"
          value={typed}
          placeholder={outlook?.pattern ?? 'T,*p4'}
          aria-invalid={failure?.code === 'invalid-data'}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
    </div>
  )
}
