import { useEffect, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useSettings } from '../context/settings.js'
import { formatNumber, formatTime } from '../labels/figures.js'
import type { Viewer } from './viewer-store.js'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
/** The scrubber's step, and so what an arrow key moves it. */
const STEP_MS = 100
/** A hidden tab gets no frames; coming back must not skip what was missed. */
const LONGEST_FRAME_MS = 100

interface TransportProps {
  readonly viewer: Viewer
  readonly autoPlay: boolean
}

/** Play, pause, the scrubber and the speed. */
export function Transport({ viewer, autoPlay }: TransportProps): ReactElement {
  const { labels } = useSettings()
  const { store, startMs, endMs } = viewer
  const [wantsToPlay, setWantsToPlay] = useState(autoPlay)
  const [speed, setSpeed] = useState(1)
  const stepOf = (ms: number): number => Math.ceil((ms - startMs) / STEP_MS)
  const step = useStore(store, ({ ms }) => stepOf(ms))
  const isAtEnd = useStore(store, ({ ms }) => ms === endMs)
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

  return (
    <div className="ttr-bar">
      <button
        type="button"
        className="ttr-button"
        data-primary=""
        aria-label={isPlaying ? labels.pause : labels.play}
        onClick={toggle}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={isPlaying ? 'M9 6v12m6-12v12' : 'M8 5l11 7-11 7z'} />
        </svg>
      </button>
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
      <div className="ttr-time">{time}</div>
      <select
        className="ttr-button"
        aria-label={labels.speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {formatNumber(choice, labels.locale)}×
          </option>
        ))}
      </select>
    </div>
  )
}
