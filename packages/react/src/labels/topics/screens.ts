// Words of the default game that came after the first release.

export const english = {
  // Endings and results
  solved: 'Solved!',
  outOfPieces: 'Out of pieces',
  best: 'Best',
  newBest: 'New best',
  watchReplay: 'Watch replay',

  // Figures
  attack: 'Attack',
  // The zero-width spaces let a narrow column break these at the slash, and not in a word.
  attackPerMinute: 'Attack/\u200bmin',
  versusScore: 'VS score',
  keysPerPiece: 'Keys/\u200bpiece',

  // Spins of pieces other than T
  fullPieceSpin: '{piece}-spin',
  miniPieceSpin: 'Mini {piece}-spin',
}
