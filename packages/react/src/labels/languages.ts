// Each language in whole. A part imports only its own topic's English, so that a page carries no
// words for parts or languages that it does not show.
import type { Labels } from './labels.js'
import * as controls from './topics/controls.js'
import * as fumen from './topics/fumen.js'
import * as game from './topics/game.js'
import * as input from './topics/input.js'
import * as match from './topics/match.js'
import * as online from './topics/online.js'
import * as replay from './topics/replay.js'
import * as screens from './topics/screens.js'
import * as storage from './topics/storage.js'
import * as training from './topics/training.js'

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

/** Russian labels, translated by a model. */
export const russianLabels: Labels = /* @__PURE__ */ joined(
  game.russian,
  controls.russian,
  fumen.russian,
  input.russian,
  match.russian,
  online.russian,
  replay.russian,
  screens.russian,
  storage.russian,
  training.russian,
)

/** Simplified Chinese labels, translated by a model. */
export const simplifiedChineseLabels: Labels = /* @__PURE__ */ joined(
  game.simplifiedChinese,
  controls.simplifiedChinese,
  fumen.simplifiedChinese,
  input.simplifiedChinese,
  match.simplifiedChinese,
  online.simplifiedChinese,
  replay.simplifiedChinese,
  screens.simplifiedChinese,
  storage.simplifiedChinese,
  training.simplifiedChinese,
)

/** Traditional Chinese labels, translated by a model. */
export const traditionalChineseLabels: Labels = /* @__PURE__ */ joined(
  game.traditionalChinese,
  controls.traditionalChinese,
  fumen.traditionalChinese,
  input.traditionalChinese,
  match.traditionalChinese,
  online.traditionalChinese,
  replay.traditionalChinese,
  screens.traditionalChinese,
  storage.traditionalChinese,
  training.traditionalChinese,
)
