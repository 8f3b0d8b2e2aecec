// Rounds and opponents. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  you: 'You',
  round: 'Round {number}',
  nextRound: 'Next round',
  firstTo: 'First to {number}',
  wins: 'Rounds won',
  roundWinner: '{name} takes the round',
  twoPlayersHint: 'Two players need a keyboard or two gamepads. Touch plays only the first.',
  botBeginner: 'Beginner',
  botEasy: 'Easy',
  botMedium: 'Medium',
  botHard: 'Hard',
  botExpert: 'Expert',
  botMaster: 'Master',
}

export const russian: Words<typeof english> = {
  you: 'Вы',
  round: 'Раунд {number}',
  nextRound: 'Следующий раунд',
  firstTo: 'Нужно побед: {number}',
  wins: 'Раунды',
  roundWinner: 'Раунд выигрывает {name}',
  twoPlayersHint:
    'Для игры вдвоём нужна клавиатура или два геймпада. Касаниями играет только первый.',
  botBeginner: 'Новичок',
  botEasy: 'Лёгкий',
  botMedium: 'Средний',
  botHard: 'Сложный',
  botExpert: 'Эксперт',
  botMaster: 'Мастер',
}

export const simplifiedChinese: Words<typeof english> = {
  you: '你',
  round: '第 {number} 局',
  nextRound: '下一局',
  firstTo: '先赢 {number} 局者胜',
  wins: '胜局',
  roundWinner: '{name}赢下本局',
  twoPlayersHint: '双人对战需要键盘或两个手柄。触屏只能操作第一位玩家。',
  botBeginner: '入门',
  botEasy: '简单',
  botMedium: '中等',
  botHard: '困难',
  botExpert: '专家',
  botMaster: '大师',
}

export const traditionalChinese: Words<typeof english> = {
  you: '你',
  round: '第 {number} 局',
  nextRound: '下一局',
  firstTo: '先贏 {number} 局者勝',
  wins: '勝局',
  roundWinner: '{name}贏下本局',
  twoPlayersHint: '雙人對戰需要鍵盤或兩個控制器。觸控只能操作第一位玩家。',
  botBeginner: '入門',
  botEasy: '簡單',
  botMedium: '中等',
  botHard: '困難',
  botExpert: '專家',
  botMaster: '大師',
}
