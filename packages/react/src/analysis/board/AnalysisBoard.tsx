import { guidelineRules } from '@tetris/engine'
import type { RatedMove } from '@tetris/engine/review'
import { forwardRef, useEffect, useMemo, useState } from 'react'
import type { ClipboardEvent, KeyboardEvent } from 'react'
import { useStore } from 'zustand'
import { useLatest } from '../../context/use-latest.js'
import { useStateFor } from '../../context/use-state-for.js'
import { english } from '../../labels/topics/analysis.js'
import { guarded } from '../../store/guarded.js'
import type { DivComponent } from '../../view/Box.js'
import { HintNote } from '../hint/HintNote.js'
import { useHintJob } from '../hint/use-hint.js'
import { isTypedIn, shortcutOf } from '../workspace/shortcuts.js'
import { untimed } from '../workspace/untimed.js'
import { useDealt } from '../workspace/use-dealt.js'
import { Workspace, type WorkspaceProps } from '../workspace/Workspace.js'
import { BestMoves } from './BestMoves.js'
import { Chance } from './Chance.js'
import { CopyButtons } from './CopyButtons.js'
import { Editor } from './Editor.js'
import { PasteForm } from './PasteForm.js'
import { PiecesForm } from './PiecesForm.js'
import { PlayStage } from './PlayStage.js'
import { namedPiecesGame, type Position } from './position.js'
import { createSession } from './session.js'
import { Toolbar, type Mode } from './Toolbar.js'
import { usePaste } from './use-paste.js'

/** The props of `<AnalysisBoard>`. */
export interface AnalysisBoardProps extends WorkspaceProps {
  /** The position to begin with; an empty one by default. `parsePosition` reads one from text. */
  readonly defaultPosition?: Position
  /** Called after each edit, piece, hold and undo: to keep the position in the address, say. */
  readonly onPositionChange?: (position: Position) => void
  /** Whether it opens to `edit`, as it does by default, or to `play`. */
  readonly defaultMode?: Mode
}

const EMPTY: Position = { board: [], queue: '' }

/**
 * A position to paint, paste, copy and play on from, with the bot's best moves and the chance of a
 * perfect clear. Every change can be undone. It needs `@tetris/react/analysis.css`.
 *
 * @example
 * <AnalysisBoard defaultPosition={parsePosition('v115@9gF8DeF8DeF8DeF8NeAgH')} />
 */
export const AnalysisBoard: DivComponent<AnalysisBoardProps> = /* @__PURE__ */ forwardRef(
  function AnalysisBoard(
    {
      defaultPosition = EMPTY,
      onPositionChange,
      defaultMode = 'edit',
      rules = guidelineRules,
      seed,
      autoFocus = false,
      children,
      ...props
    }: AnalysisBoardProps,
    ref,
  ) {
    const session = useDealt(seed, (from) => createSession(defaultPosition, untimed(rules), from))
    const { steps, at } = useStore(session.history)
    const step = steps[at]!
    const [{ mode, takesFocus }, setView] = useState({ mode: defaultMode, takesFocus: autoFocus })
    const [pointed, point] = useStateFor<RatedMove>(step)
    const { hint, isMissing, ask } = useHintJob(session.store)
    const pasting = usePaste(session, step.position)
    const latest = useLatest({ onPositionChange })

    useEffect(
      () =>
        session.history.subscribe((now, before) => {
          const { position } = now.steps[now.at]!
          if (position === before.steps[before.at]!.position) return
          guarded(() => latest.current.onPositionChange?.(position))
        }),
      [session, latest],
    )

    // The editor shows no previews, so its analysis counts on none that the queue does not name.
    const isBlind = mode === 'edit' && step.position === step.origin
    const analysed = useMemo(
      () => (isBlind ? namedPiecesGame(step.position, session.rules) : step.game),
      [isBlind, step, session],
    )
    const hinted = mode === 'play' && typeof hint === 'object' ? hint.cells : undefined
    const marks = pointed?.placement.cells ?? hinted

    const setMode = (wanted: Mode): void => setView({ mode: wanted, takesFocus: true })
    const commands = {
      undo: () => session.go(-1),
      redo: () => session.go(1),
      edit: () => setMode(mode === 'edit' ? 'play' : 'edit'),
      hint: () => {
        setMode('play')
        ask()
      },
    }

    function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
      props.onKeyDown?.(event)
      const shortcut = shortcutOf(event)
      if (!shortcut) return
      event.preventDefault()
      commands[shortcut]()
    }

    function onPaste(event: ClipboardEvent<HTMLDivElement>): void {
      props.onPaste?.(event)
      const text = event.clipboardData.getData('text')
      if (event.defaultPrevented || isTypedIn(event.target) || !text.trim()) return
      event.preventDefault()
      pasting.load(text)
    }

    return (
      <Workspace
        aria-label={props.labels?.analysisTitle ?? english.analysisTitle}
        {...props}
        ref={ref}
        classes="ttr-analysis"
        parts={children}
        data-mode={mode}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      >
        <div className="ttr-workspace-main">
          <Toolbar
            mode={mode}
            onMode={setMode}
            onUndo={at > 0 && commands.undo}
            onRedo={at + 1 < steps.length && commands.redo}
            onRestart={step.position !== step.origin && (() => session.setUp(step.origin))}
            onHint={commands.hint}
          />
          {mode === 'edit' ? (
            <>
              <Editor {...{ session, step, marks, takesFocus }} />
              <PiecesForm session={session} position={step.position} />
            </>
          ) : (
            <>
              <PlayStage {...{ session, step, marks, takesFocus }} />
              <HintNote hint={hint} isMissing={isMissing} />
            </>
          )}
        </div>
        <div className="ttr-workspace-panel">
          <BestMoves
            game={analysed}
            onPoint={point}
            onPlay={({ actions }) => {
              setMode('play')
              session.play(actions)
            }}
          />
          <Chance game={analysed} />
          <PasteForm {...pasting} />
          <CopyButtons step={step} />
        </div>
      </Workspace>
    )
  },
)
