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
  attackPerMinute: 'Attack/min',
  versusScore: 'VS score',
  keysPerPiece: 'Keys/piece',

  // Spins of pieces other than T
  fullPieceSpin: '{piece}-spin',
  miniPieceSpin: 'Mini {piece}-spin',
}
