import { gameStats, judgeFinesse, type JudgedPiece, type Replay } from '@tetris/engine'
import { memo, useEffect, useState, type FunctionComponent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useLabels } from '../context/use-labels.js'
import { Button } from '../forms/Button.js'
import { formatNumber } from '../labels/figures.js'
import { english as replayWords } from '../labels/topics/replay.js'
import { english as trainingWords } from '../labels/topics/training.js'
import type { GameSource } from '../store/source.js'
import { KeyPresses } from '../training/KeyPresses.js'
import type { Viewer } from './viewer-store.js'

const NONE: readonly JudgedPiece[] = []

/** The pieces that took more keys than they needed. Judged after the first paint. */
export function useFaults(replay: Replay | undefined): readonly JudgedPiece[] {
  const [judged, setJudged] = useState<{ replay: Replay; faults: JudgedPiece[] }>()
  useEffect(() => {
    if (!replay) return undefined
    const timer = setTimeout(() => {
      setJudged({ replay, faults: judgeFinesse(replay).filter(({ better }) => better) })
    })
    return () => clearTimeout(timer)
  }, [replay])
  return judged && judged.replay === replay ? judged.faults : NONE
}

interface MarksProps extends Pick<Viewer, 'startMs' | 'endMs'> {
  readonly faults: readonly JudgedPiece[]
}

/** A tick on the time line for each fault. */
export const Marks: FunctionComponent<MarksProps> = /* @__PURE__ */ memo(function Marks({
  faults,
  startMs,
  endMs,
}: MarksProps) {
  return (
    <svg aria-hidden>
      {faults.map(({ ms }, at) => (
        <rect
          key={at}
          data-fault={ms}
          x={`${((ms - startMs) / (endMs - startMs || 1)) * 100}%`}
          width="2"
          height="100%"
        />
      ))}
    </svg>
  )
})

interface FaultsProps {
  readonly faults: readonly JudgedPiece[]
}

/** The better keys for the piece that has just locked, if it was a fault. */
export function BetterKeys({
  seat,
  faults,
}: FaultsProps & { readonly seat: GameSource }): ReactElement | null {
  const labels = useLabels(trainingWords)
  const pieces = useStore(seat, ({ game }) => gameStats(game).pieces)
  const better = faults.find(({ start }) => gameStats(start).pieces === pieces - 1)?.better
  if (!better) return null
  return (
    <span>
      {labels.betterKeys}: <KeyPresses presses={better} />
    </span>
  )
}

/** Counts the faults, and goes to each in turn. */
export function NextFault({
  viewer,
  faults,
  onJump,
}: FaultsProps & { readonly viewer: Viewer; readonly onJump: () => void }): ReactElement {
  const { finesseFaults, locale } = useLabels(trainingWords)
  const { nextFault } = useLabels(replayWords)
  function jump(): void {
    onJump()
    viewer.seek((faults.find(({ ms }) => ms > viewer.clock.getState()) ?? faults[0]!).ms)
  }
  return (
    <Button title={nextFault} onClick={jump}>
      {finesseFaults}: {formatNumber(faults.length, locale)}
    </Button>
  )
}
