// What the game says about the player's devices. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  unknownPad: 'This controller has an unknown layout, so its buttons may differ.',
}

export const russian: Words<typeof english> = {
  unknownPad: 'Раскладка этого геймпада неизвестна: кнопки могут отличаться.',
}

export const simplifiedChinese: Words<typeof english> = {
  unknownPad: '无法识别此手柄的布局，按键可能有所不同。',
}

export const traditionalChinese: Words<typeof english> = {
  unknownPad: '無法辨識此手把的配置，按鍵可能有所不同。',
}
