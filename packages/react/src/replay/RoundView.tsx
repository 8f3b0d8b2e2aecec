import type { GameState, Replay } from '@tetris/engine'
import { useContext, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { Arena } from '../arena/Arena.js'
import { useSameList } from '../arena/use-same-list.js'
import { GameContext } from '../context/game.js'
import { useLabels } from '../context/use-labels.js'
import { Button } from '../forms/Button.js'
import { Select } from '../forms/Select.js'
import { numbered } from '../labels/numbered.js'
import { english as matchWords } from '../labels/topics/match.js'
import { english as replayWords } from '../labels/topics/replay.js'
import { Board } from '../parts/Board.js'
import { Playfield } from '../parts/Playfield.js'
import { Diverged } from './Diverged.js'
import { Ending } from './Ending.js'
import { BetterKeys, NextFault, useFaults } from './Faults.js'
import { PlaybackControls } from './PlaybackControls.js'
import { TeamsContext } from './teams.js'
import { createViewer } from './viewer-store.js'

interface RoundViewProps {
  readonly rounds: readonly (readonly Replay[])[]
  readonly autoPlay: boolean
  readonly names: readonly string[] | undefined
  readonly finesse: boolean
  /** What "Play from here" does in one of the replays, if it has that button. */
  readonly playFrom: (replay: Replay) => ((game: GameState) => void) | null | undefined
  readonly children: ReactNode
}

/** With more rounds than this, the others go by their numbers, to leave a phone room for the fields. */
const SPELT_OUT = 3

/** The fields of one round, over the controls. A single game is one round of one seat. */
export function RoundView({
  rounds,
  autoPlay,
  names,
  finesse,
  playFrom,
  children,
}: RoundViewProps): ReactElement {
  const labels = useLabels(matchWords)
  const { takeOver, allPlayers, watchSeat } = useLabels(replayWords)
  const teams = useContext(TeamsContext)
  // A round is known by its first replay, so that another match starts from its first round.
  const [chosen, choose] = useState<Replay>()
  const round = Math.max(
    0,
    rounds.findIndex(([first]) => first === chosen),
  )
  const replays = useSameList(rounds[round]!)
  const viewer = useMemo(() => createViewer(replays), [replays])
  const [wantsToPlay, setWantsToPlay] = useState(autoPlay)
  // One seat of a match can be followed alone, and is then shown as a single game is.
  const [followed, follow] = useState(-1)
  const isMatch = replays.length > 1 && !replays[followed]
  const shown = replays[followed] ? followed : 0
  const faults = useFaults(finesse && !isMatch ? replays[shown] : undefined)
  const first = viewer.seats[shown]!
  const onPlayFrom = playFrom(replays[shown]!)
  const isOver = useStore(first, ({ game }) => game.ending !== null)
  const nameOf = (seat: number): string =>
    names?.[seat] || numbered(labels.player, seat, labels.locale)

  function playFromHere(): void {
    setWantsToPlay(false)
    onPlayFrom?.(first.getState().game)
  }

  return (
    <GameContext.Provider value={first}>
      {isMatch ? (
        <Arena
          seats={viewer.seats.map((store, seat) => ({
            store,
            name: nameOf(seat),
            team: teams?.ofSeats[seat],
            keepsFigures: true,
          }))}
        />
      ) : (
        <Playfield>
          <Board>{null}</Board>
        </Playfield>
      )}
      <div className="ttr-deck">
        <Diverged replays={replays} nameOf={nameOf} />
        <div className="ttr-remark">
          <Ending viewer={viewer} nameOf={nameOf} />
          <BetterKeys seat={first} faults={faults} />
        </div>
        <PlaybackControls {...{ viewer, wantsToPlay, setWantsToPlay, faults }} />
        <div className="ttr-bar">
          {rounds.length > 1 &&
            rounds.map(([replay], index) => (
              <Button
                key={index}
                aria-label={numbered(labels.round, index, labels.locale)}
                aria-pressed={index === round}
                isPrimary={index === round}
                onClick={() => choose(replay)}
              >
                {numbered(
                  index === round || rounds.length <= SPELT_OUT ? labels.round : '{number}',
                  index,
                  labels.locale,
                )}
              </Button>
            ))}
          {replays.length > 1 && (
            <Select
              label={watchSeat}
              value={isMatch ? -1 : shown}
              options={[
                [-1, allPlayers],
                ...replays.map((_, seat) => [seat, nameOf(seat)] as const),
              ]}
              onChange={follow}
            />
          )}
          {faults.length > 0 && (
            <NextFault viewer={viewer} faults={faults} onJump={() => setWantsToPlay(false)} />
          )}
          {onPlayFrom && !isMatch && (
            <Button data-play-from="" disabled={isOver} onClick={playFromHere}>
              {takeOver}
            </Button>
          )}
        </div>
      </div>
      {children}
    </GameContext.Provider>
  )
}
