// Each language in whole. A part imports only its own topic's English, so that a page carries no
// words for parts or languages that it does not show.
import type { Labels } from './labels.js'
import * as game from './topics/game.js'
import * as input from './topics/input.js'
import * as screens from './topics/screens.js'

function joined(base: Labels, ...topics: Partial<Labels>[]): Labels {
  return Object.assign({}, base, ...topics)
}

/** The default labels. */
export const englishLabels: Labels = /* @__PURE__ */ joined(
  game.english,
  input.english,
  screens.english,
)

/** Russian labels, translated by a model. */
export const russianLabels: Labels = /* @__PURE__ */ joined(
  game.russian,
  input.russian,
  screens.russian,
)

/** Simplified Chinese labels, translated by a model. */
export const simplifiedChineseLabels: Labels = /* @__PURE__ */ joined(
  game.simplifiedChinese,
  input.simplifiedChinese,
  screens.simplifiedChinese,
)

/** Traditional Chinese labels, translated by a model. */
export const traditionalChineseLabels: Labels = /* @__PURE__ */ joined(
  game.traditionalChinese,
  input.traditionalChinese,
  screens.traditionalChinese,
)
