import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { describeSetup, paramsOf, rulesOf } from '../game/setup.js'
import { changeParams } from '../routing/route.js'
import { restoreHalfTurns } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { describeProgress, type SavedGame } from './saved-games.js'

export function ContinueList({ games }: { readonly games: readonly SavedGame[] }): ReactElement {
  const text = useText()

  function open({ setup, mode }: SavedGame, button: HTMLElement): void {
    restoreHalfTurns(rulesOf(setup), mode.halfTurns)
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
