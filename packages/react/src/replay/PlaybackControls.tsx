import type { JudgedPiece } from '@tetris/engine'
import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useLabels } from '../context/use-labels.js'
import { IconButton } from '../forms/Button.js'
import { Select } from '../forms/Select.js'
import { formatTime } from '../labels/figures.js'
import { english } from '../labels/topics/replay.js'
import { Marks } from './Faults.js'
import type { Viewer } from './viewer-store.js'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
/** The scrubber's step, and so what an arrow key moves it. */
const STEP_MS = 100
/** A hidden tab gets no frames; coming back must not skip what was missed. */
const LONGEST_FRAME_MS = 100

const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M9 6v12m6-12v12',
  previousPiece: 'M7 7v10M17 7l-6 5 6 5',
  nextPiece: 'M17 7v10M7 7l6 5-6 5',
}

interface PlaybackControlsProps {
  readonly viewer: Viewer
  readonly wantsToPlay: boolean
  readonly setWantsToPlay: (wants: boolean) => void
  /** Marked on the time line. */
  readonly faults: readonly JudgedPiece[]
}

/** Play, pause, steps, the scrubber and the speed. */
export function PlaybackControls({
  viewer,
  wantsToPlay,
  setWantsToPlay,
  faults,
}: PlaybackControlsProps): ReactElement {
  const labels = useLabels(english)
  const { clock, startMs, endMs } = viewer
  const [speed, setSpeed] = useState(1)
  const stepOf = (ms: number): number => Math.ceil((ms - startMs) / STEP_MS)
  const step = useStore(clock, stepOf)
  const isAtEnd = useStore(clock, (ms) => ms === endMs)
  const isPlaying = wantsToPlay && !isAtEnd
  const time = formatTime(Math.min(endMs, startMs + step * STEP_MS), labels.locale)

  useEffect(() => {
    if (!isPlaying) return undefined
    let before: number | undefined
    let frame = requestAnimationFrame(function show(now) {
      frame = requestAnimationFrame(show)
      viewer.advance(Math.min(now - (before ?? now), LONGEST_FRAME_MS) * speed)
      before = now
    })
    return () => cancelAnimationFrame(frame)
  }, [viewer, isPlaying, speed])

  function toggle(): void {
    if (isAtEnd) viewer.seek(startMs)
    setWantsToPlay(!isPlaying)
  }

  function stepByPiece(direction: 1 | -1): void {
    setWantsToPlay(false)
    viewer.step(direction)
  }

  const button = (name: keyof typeof ICONS, onUse: () => void): ReactElement => (
    <IconButton
      label={labels[name]}
      path={ICONS[name]}
      isPrimary={onUse === toggle}
      onUse={onUse}
    />
  )

  return (
    <div className="ttr-bar">
      <div className="ttr-timeline">
        <Marks {...{ faults, startMs, endMs }} />
        <input
          type="range"
          aria-label={labels.time}
          aria-valuetext={time}
          max={stepOf(endMs)}
          value={step}
          onChange={(event) => {
            if (isAtEnd) setWantsToPlay(false)
            viewer.seek(startMs + event.target.valueAsNumber * STEP_MS)
          }}
        />
      </div>
      {button('previousPiece', () => stepByPiece(-1))}
      {button(isPlaying ? 'pause' : 'play', toggle)}
      {button('nextPiece', () => stepByPiece(1))}
      <div className="ttr-time">
        {time} / {formatTime(endMs, labels.locale)}
      </div>
      <Select
        label={labels.speed}
        value={speed}
        options={SPEEDS.map((each) => [each, `${each.toLocaleString(labels.locale)}×`])}
        onChange={setSpeed}
      />
    </div>
  )
}
