// A part imports only its own topic, so that a page carries no words for parts that it does not
// show. Each translation is a module of its own, so that a bundler can put it in a later chunk.
import type { Labels } from '../labels.js'
import * as controls from '../topics/controls.js'
import * as fumen from '../topics/fumen.js'
import * as game from '../topics/game.js'
import * as input from '../topics/input.js'
import * as match from '../topics/match.js'
import * as online from '../topics/online.js'
import * as replay from '../topics/replay.js'
import * as screens from '../topics/screens.js'
import * as storage from '../topics/storage.js'
import * as training from '../topics/training.js'

function joined(base: Labels, ...topics: Partial<Labels>[]): Labels {
  return Object.assign({}, base, ...topics)
}

/** The default labels. */
export const englishLabels: Labels = /* @__PURE__ */ joined(
  game.english,
  controls.english,
  fumen.english,
  input.english,
  match.english,
  online.english,
  replay.english,
  screens.english,
  storage.english,
  training.english,
)
