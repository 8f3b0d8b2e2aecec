// The entry of dist/tetris-game.js.
import { serializeReplay, type Action, type GameState } from '@tetris/engine'
import { useEffect, type ReactNode } from 'react'
import { Playfield } from '../parts/Playfield.js'
import { TouchControls } from '../parts/TouchControls.js'
import { Tetris } from '../root/Tetris.js'
import { AutoSave } from '../storage/AutoSave.js'
import { createTetrisStore, type TetrisStore } from '../store/store.js'
import { THEME_ATTRIBUTES } from './attributes.js'
import { LIVE_ATTRIBUTES, MODE_ATTRIBUTES, readGameAttributes } from './game-attributes.js'
import { define, ShadowElement } from './shadow-element.js'

/** Calls back once the effects of the components before it have run. */
function AfterEffects({ run }: { readonly run: () => void }): null {
  useEffect(run)
  return null
}

class TetrisGame extends ShadowElement {
  static readonly observedAttributes = [...MODE_ATTRIBUTES, ...LIVE_ATTRIBUTES, ...THEME_ATTRIBUTES]

  private store: TetrisStore | undefined
  private mode = ''
  private isListening = false
  /** Actions from a script that was quicker than the game's listeners. */
  private readonly early: Action[] = []

  /** The present state; undefined until the element is in a page with good attributes. */
  get game(): GameState | undefined {
    return this.store?.getState().game
  }

  dispatch(action: Action): void {
    this.updateIfDue()
    if (this.isListening) this.store?.getState().dispatch(action)
    else this.early.push(action)
  }

  protected content(): ReactNode {
    const { options, props, layout, storageKey } = readGameAttributes(this)
    const mode = JSON.stringify(MODE_ATTRIBUTES.map((name) => this.getAttribute(name)))
    if (mode !== this.mode) {
      this.store = createTetrisStore(options)
      this.mode = mode
      this.isListening = false
    }
    return (
      <>
        <Tetris
          {...props}
          store={this.store}
          onEvent={(event) => this.fire('event', event)}
          onScore={(score) => this.fire('score', { score })}
          onGameOver={(result, _, replay) =>
            this.fire('gameover', {
              ...result,
              // Only on request, since a game of more than a day has no text.
              get replay() {
                return serializeReplay(replay)
              },
            })
          }
        >
          <Playfield left={layout === 'field' ? null : undefined} />
          <TouchControls />
          {storageKey && <AutoSave storageKey={storageKey} />}
        </Tetris>
        <AfterEffects
          run={() => {
            this.isListening = true
            for (const action of this.early.splice(0)) this.dispatch(action)
          }}
        />
      </>
    )
  }
}

define('tetris-game', TetrisGame)
