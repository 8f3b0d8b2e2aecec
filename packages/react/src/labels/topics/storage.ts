// What <AutoSave> says. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  notSaved: 'This game cannot be saved.',
  savedElsewhere: 'Not saved: another tab played later. Play on here to keep this game instead.',
}

export const russian: Words<typeof english> = {
  notSaved: 'Не удаётся сохранить эту игру.',
  savedElsewhere:
    'Не сохранено: в другой вкладке играли позже. Продолжите здесь, чтобы сохранить эту игру вместо той.',
}

export const simplifiedChinese: Words<typeof english> = {
  notSaved: '无法保存本局游戏。',
  savedElsewhere: '未保存：另一个标签页有更新的进度。在此继续游戏即可改为保存本局。',
}

export const traditionalChinese: Words<typeof english> = {
  notSaved: '無法儲存本局遊戲。',
  savedElsewhere: '未儲存：另一個分頁有較新的進度。在此繼續遊戲即可改為儲存本局。',
}
