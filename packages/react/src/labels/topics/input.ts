// What the game says about the player's devices.

export const english = {
  unknownPad: 'This controller has an unknown layout, so its buttons may differ.',
}
