// Words of the default game that came after the first release. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  // Endings and results
  solved: 'Solved!',
  outOfPieces: 'Out of pieces',
  best: 'Best',
  newBest: 'New best',
  watchReplay: 'Watch replay',

  // Figures
  attack: 'Attack',
  attackPerMinute: 'Attack/min',
  versusScore: 'VS score',
  keysPerPiece: 'Keys/piece',

  // Spins of pieces other than T
  fullPieceSpin: '{piece}-spin',
  miniPieceSpin: 'Mini {piece}-spin',
}

export const russian: Words<typeof english> = {
  solved: 'Решено!',
  outOfPieces: 'Фигуры кончились',
  best: 'Рекорд',
  newBest: 'Новый рекорд',
  watchReplay: 'Смотреть повтор',
  attack: 'Атака',
  attackPerMinute: 'Атака/мин',
  versusScore: 'Очки боя',
  keysPerPiece: 'Наж./фиг.',
  fullPieceSpin: '{piece}-спин',
  miniPieceSpin: 'Мини-{piece}-спин',
}

export const simplifiedChinese: Words<typeof english> = {
  solved: '解开了！',
  outOfPieces: '方块用完了',
  best: '最佳',
  newBest: '新纪录',
  watchReplay: '观看回放',
  attack: '攻击',
  attackPerMinute: '攻击/分',
  versusScore: '对战评分',
  keysPerPiece: '按键/块',
  fullPieceSpin: '{piece} 旋',
  miniPieceSpin: '迷你 {piece} 旋',
}

export const traditionalChinese: Words<typeof english> = {
  solved: '解開了！',
  outOfPieces: '方塊用完了',
  best: '最佳',
  newBest: '新紀錄',
  watchReplay: '觀看重播',
  attack: '攻擊',
  attackPerMinute: '攻擊/分',
  versusScore: '對戰評分',
  keysPerPiece: '按鍵/塊',
  fullPieceSpin: '{piece} 轉',
  miniPieceSpin: '迷你 {piece} 轉',
}
