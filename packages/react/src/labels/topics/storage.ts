// What <AutoSave> says.

export const english = {
  notSaved: 'This game cannot be saved.',
  savedElsewhere: 'Not saved: another tab played later. Play on here to keep this game instead.',
}
