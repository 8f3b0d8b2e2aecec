// The replay viewer.

export const english = {
  previousPiece: 'Previous piece',
  nextPiece: 'Next piece',
  nextFault: 'Next fault',
  takeOver: 'Play from here',
  backToReplay: 'Back to the replay',
  recordingEnds: 'The recording ends here',
  toppedOut: 'The stack reached the top',
}
