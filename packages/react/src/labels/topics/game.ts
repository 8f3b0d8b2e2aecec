// The words of the first release, which every `Labels` has.

export const english = {
  /** A BCP 47 tag, which formats numbers and sets `lang`. */
  locale: 'en',
  title: 'Tetris',
  board: 'Playing field',
  next: 'Next',
  empty: 'empty',

  // Screens
  paused: 'Paused',
  gameOver: 'Game over',
  won: 'Finished!',
  resume: 'Resume',
  playAgain: 'Play again',
  space: 'Space',
  dragHint: 'Drag to move',
  tapHint: 'Tap to turn',
  flickHint: 'Flick to drop',

  // Controls
  moveLeft: 'Left',
  moveRight: 'Right',
  softDrop: 'Soft drop',
  hardDrop: 'Hard drop',
  rotateCw: 'Turn right',
  rotateCcw: 'Turn left',
  rotate180: 'Half turn',
  hold: 'Hold',
  brake: 'Brake',
  start: 'Start',
  pause: 'Pause',
  restart: 'Restart',
  describe: 'Describe',

  // Figures
  score: 'Score',
  level: 'Level',
  lines: 'Lines',
  pieces: 'Pieces',
  time: 'Time',
  piecesPerSecond: 'Pieces/s',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  fours: 'Fours',
  combo: 'Combo',
  remaining: 'To go',

  // Call-outs and announcements
  single: 'Single',
  double: 'Double',
  triple: 'Triple',
  four: 'Tetris',
  fullSpin: 'T-spin',
  miniSpin: 'Mini T-spin',
  backToBack: 'Back-to-back',
  perfectClear: 'Perfect clear',
  position: '{piece} in columns {left} to {right}, row {row}',
  heights: 'Column heights',

  // Matches and replays
  player: 'Player {number}',
  bot: 'Bot',
  winner: '{name} wins',
  draw: 'Draw',
  rematch: 'Rematch',
  incoming: 'Incoming rows',
  replay: 'Replay',
  play: 'Play',
  speed: 'Speed',
}
