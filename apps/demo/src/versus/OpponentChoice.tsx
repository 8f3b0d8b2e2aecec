import { botLevels } from '@tetris/engine/bot'
import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { changeParams } from '../routing/route.js'
import { useText } from '../text/text.js'
import { BOT_LEVELS, opponentName, type OpponentName } from './opponents.js'

const KINDS = ['bot', 'human'] as const

/** A bot from the ladder, whose rungs are stacks of blocks, or a second person. */
export function OpponentChoice({ opponent }: { readonly opponent: OpponentName }): ReactElement {
  const text = useText()
  const { labels, versus } = text
  return (
    <div className="goals">
      <Choice
        legend={versus.opponent}
        values={KINDS}
        value={opponent === 'human' ? 'human' : 'bot'}
        onChange={(kind) => changeParams({ opponent: kind === 'human' ? kind : undefined })}
        look="segments"
      >
        {(kind) => (kind === 'human' ? versus.twoPlayers : labels.bot)}
      </Choice>
      {opponent === 'human' ? (
        <p className="offer">{versus.twoPlayersNeed}</p>
      ) : (
        <div className="ladder">
          <Choice
            legend={versus.strength}
            hidesLegend
            values={BOT_LEVELS}
            value={opponent}
            onChange={(level) => changeParams({ opponent: level })}
            look="chips"
          >
            {(level) => (
              <>
                {BOT_LEVELS.slice(0, BOT_LEVELS.indexOf(level) + 1).map((rung) => (
                  <i key={rung} />
                ))}
                <span className="visually-hidden">{opponentName(level, text)}</span>
              </>
            )}
          </Choice>
          <p className="row">
            {opponentName(opponent, text)}
            <small>
              {text.watch.pace}: {botLevels[opponent].piecesPerSecond.toLocaleString(labels.locale)}
            </small>
          </p>
        </div>
      )}
    </div>
  )
}
