import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { describeSetup, paramsOf, rulesOf } from '../game/setup.js'
import { changeParams } from '../routing/route.js'
import { addsHalfTurns, changeControls, useSettings } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { describeProgress, type SavedGame } from './saved-games.js'

export function ContinueList({ games }: { readonly games: readonly SavedGame[] }): ReactElement {
  const text = useText()
  const settings = useSettings()

  function open({ setup, mode: { version, halfTurns } }: SavedGame, button: HTMLElement): void {
    // Half turns are part of the rules, so a game comes back only under the setting that it had.
    if (halfTurns !== addsHalfTurns(settings, rulesOf(setup))) {
      changeControls(version, { halfTurns })
    }
    button.closest<HTMLElement>('[popover]')?.hidePopover()
    changeParams(paramsOf(setup))
  }

  return (
    <fieldset>
      <legend className="legend">{text.saves.title}</legend>
      <div className="saves">
        {games.map((saved, index) => (
          <button
            key={index}
            className="button save"
            onClick={(event) => open(saved, event.currentTarget)}
          >
            <span>
              {describeSetup(saved.setup, text)}
              {saved.mode.halfTurns && ` · ${text.settings.halfTurns}`}
              <small>{describeProgress(saved.game, text)}</small>
            </span>
            <Icon name="play" />
          </button>
        ))}
      </div>
    </fieldset>
  )
}
