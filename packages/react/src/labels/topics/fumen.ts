// What <FumenViewer> says.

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
