import { guidelineRules, TetrisError, type Rules } from '@tetris/engine'
import { createOpenerDrill, knownOpeners, type Opener } from '@tetris/engine/solver'
import { forwardRef, useState, type KeyboardEvent } from 'react'
import { attempt } from '../../forms/attempt.js'
import { Button } from '../../forms/Button.js'
import { Refusal } from '../../forms/Refusal.js'
import { english } from '../../labels/topics/analysis.js'
import type { DivComponent } from '../../view/Box.js'
import { shortcutOf } from '../workspace/shortcuts.js'
import { untimed } from '../workspace/untimed.js'
import { useDealt } from '../workspace/use-dealt.js'
import { GameButtons, Workspace, type WorkspaceProps } from '../workspace/Workspace.js'
import { Drill } from './Drill.js'
import { OpenerFacts } from './OpenerFacts.js'
import { nameOf } from './names.js'
import { createTraining, type Training } from './training.js'

/** The props of `<OpenerTrainer>`. */
export interface OpenerTrainerProps extends WorkspaceProps {
  /**
   * The openers on offer, each `{ name, fumen, source? }`; `knownOpeners` by default. For one that
   * cannot be read or built, a message stands in the game's place.
   */
  readonly openers?: readonly Opener[]
  /** The name of the one to begin with; the first by default. */
  readonly defaultOpener?: string
  /** Called with the opener that the player chooses. */
  readonly onOpenerChange?: (opener: Opener) => void
}

/** Gives each fumen one training, so that its guide stays faded while another opener is tried. */
function trainings(rules: Rules, seed: number | string): (fumen: string) => Training | TetrisError {
  const begun = new Map<string, Training | TetrisError>()
  return (fumen) => {
    if (!begun.has(fumen))
      begun.set(
        fumen,
        attempt(() => createTraining(createOpenerDrill(fumen, rules), rules, seed)),
      )
    return begun.get(fumen)!
  }
}

/**
 * Drills openers. It deals only bags that can build the shape or its mirror, fades its guide as the
 * player succeeds, and says at once when the shape is lost. It needs `@tetris/react/analysis.css`.
 *
 * @example
 * <OpenerTrainer openers={[...knownOpeners, { name: 'Ours', fumen }]} />
 */
export const OpenerTrainer: DivComponent<OpenerTrainerProps> = /* @__PURE__ */ forwardRef(
  function OpenerTrainer(
    {
      openers = knownOpeners,
      defaultOpener,
      onOpenerChange,
      rules: givenRules = guidelineRules,
      seed,
      autoFocus = false,
      children,
      ...props
    }: OpenerTrainerProps,
    ref,
  ) {
    const [rules] = useState(() => untimed(givenRules))
    const trainingOf = useDealt(seed, (from) => trainings(rules, from))
    const [chosen, setChosen] = useState<Opener>()
    const name = chosen?.name ?? defaultOpener
    const opener =
      openers.find((one) => one.name === name && one.fumen === (chosen ?? one).fumen) ?? openers[0]
    if (!opener) throw new TypeError('<OpenerTrainer> needs at least one opener in openers')
    const training = trainingOf(opener.fumen)
    const labels = { ...english, ...props.labels }

    function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
      props.onKeyDown?.(event)
      if (shortcutOf(event) !== 'hint' || training instanceof TetrisError) return
      event.preventDefault()
      training.askForGuide()
    }

    function choose(wanted: Opener): void {
      setChosen(wanted)
      onOpenerChange?.(wanted)
    }

    return (
      <Workspace
        aria-label={labels.openerTitle}
        {...props}
        ref={ref}
        classes="ttr-openers"
        parts={children}
        onKeyDown={onKeyDown}
      >
        <div className="ttr-workspace-main">
          {training instanceof TetrisError ? (
            <Refusal what={labels.openerUnreadable} cause={training.message} />
          ) : (
            <Drill key={opener.fumen} training={training} takesFocus={autoFocus || !!chosen} />
          )}
        </div>
        <div className="ttr-workspace-panel">
          <GameButtons className="ttr-opener-list" aria-label={labels.openerTitle}>
            {openers.map((one, index) => (
              <Button
                key={index}
                className="ttr-workspace-choice"
                aria-pressed={one === opener}
                onClick={() => choose(one)}
              >
                {nameOf(one, labels)}
              </Button>
            ))}
          </GameButtons>
          {!(training instanceof TetrisError) && <OpenerFacts {...{ opener, training, rules }} />}
        </div>
      </Workspace>
    )
  },
)
