// The replay viewer. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  previousPiece: 'Previous piece',
  nextPiece: 'Next piece',
  nextFault: 'Next fault',
  takeOver: 'Play from here',
  backToReplay: 'Back to the replay',
  recordingEnds: 'The recording ends here',
  toppedOut: 'The stack reached the top',
}

export const russian: Words<typeof english> = {
  previousPiece: 'Предыдущая фигура',
  nextPiece: 'Следующая фигура',
  nextFault: 'К следующей ошибке',
  takeOver: 'Играть отсюда',
  backToReplay: 'Вернуться к повтору',
  recordingEnds: 'Здесь запись заканчивается',
  toppedOut: 'Стакан заполнен',
}

export const simplifiedChinese: Words<typeof english> = {
  previousPiece: '上一个方块',
  nextPiece: '下一个方块',
  nextFault: '下一个失误',
  takeOver: '从这里开始玩',
  backToReplay: '返回回放',
  recordingEnds: '记录到此结束',
  toppedOut: '方块堆到了顶',
}

export const traditionalChinese: Words<typeof english> = {
  previousPiece: '上一個方塊',
  nextPiece: '下一個方塊',
  nextFault: '下一個失誤',
  takeOver: '從這裡開始玩',
  backToReplay: '返回重播',
  recordingEnds: '紀錄到此結束',
  toppedOut: '方塊堆到了頂',
}
