// The finesse trainer, and its marks in a replay. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  finesse: 'Finesse',
  finesseFaults: 'Faults',
  betterKeys: 'Fewer keys',
  heldKey: '{key} (held)',
  noKeys: 'Just drop it',
  finesseHint: 'Place each piece with the fewest keys.',
  finesseClean: 'No key wasted.',
  finesseRedo: 'Again',
}

export const russian: Words<typeof english> = {
  finesse: 'Техника',
  finesseFaults: 'Ошибки',
  betterKeys: 'Короче',
  heldKey: '{key} (держать)',
  noKeys: 'Просто сбросить',
  finesseHint: 'Ставьте фигуры, нажимая как можно меньше клавиш.',
  finesseClean: 'Ни одного лишнего нажатия.',
  finesseRedo: 'Ещё раз',
}

export const simplifiedChinese: Words<typeof english> = {
  finesse: '极简操作',
  finesseFaults: '失误',
  betterKeys: '更省键',
  heldKey: '{key}（按住）',
  noKeys: '直接落下',
  finesseHint: '用最少的按键放置每个方块。',
  finesseClean: '没有多余的按键。',
  finesseRedo: '重来',
}

export const traditionalChinese: Words<typeof english> = {
  finesse: '極簡操作',
  finesseFaults: '失誤',
  betterKeys: '更省鍵',
  heldKey: '{key}（按住）',
  noKeys: '直接落下',
  finesseHint: '用最少的按鍵放置每個方塊。',
  finesseClean: '沒有多餘的按鍵。',
  finesseRedo: '重來',
}
