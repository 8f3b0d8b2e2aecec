// What <FumenViewer> says. A model made the translations.
import type { Words } from '../words.js'

export const english = {
  diagram: 'Diagram',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  pageOfPages: 'Page {page} of {pages}',
  quizQueue: 'Queue',
  playPage: 'Play from here',
  backToDiagram: 'Back to the diagram',
  unreadableDiagram: 'This diagram cannot be read.',
}

export const russian: Words<typeof english> = {
  diagram: 'Диаграмма',
  previousPage: 'Предыдущая страница',
  nextPage: 'Следующая страница',
  pageOfPages: 'Страница {page} из {pages}',
  quizQueue: 'Очередь',
  playPage: 'Играть отсюда',
  backToDiagram: 'Назад к диаграмме',
  unreadableDiagram: 'Не удалось прочитать эту диаграмму.',
}

export const simplifiedChinese: Words<typeof english> = {
  diagram: '图示',
  previousPage: '上一页',
  nextPage: '下一页',
  pageOfPages: '第 {page} 页，共 {pages} 页',
  quizQueue: '序列',
  playPage: '从这里开始玩',
  backToDiagram: '返回图示',
  unreadableDiagram: '无法读取此图示。',
}

export const traditionalChinese: Words<typeof english> = {
  diagram: '圖示',
  previousPage: '上一頁',
  nextPage: '下一頁',
  pageOfPages: '第 {page} 頁，共 {pages} 頁',
  quizQueue: '序列',
  playPage: '從這裡開始玩',
  backToDiagram: '返回圖示',
  unreadableDiagram: '無法讀取此圖示。',
}
