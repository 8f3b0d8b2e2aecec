// Sets of piece positions as bit masks, so that a search moves a whole row of positions at a time.
// A "slot" is one rotation at one height. Its mask has bit x + PAD set for each x of the piece's box.

/** A box is at most 8 cells square, so its corner is at most this far from any of its cells. */
export const PAD = 7
/** The distance between a slot and the one a row above it. */
export const ROW = 4
/** Room for the tallest field, 40 visible and 20 hidden rows, padded above and below. */
export const SLOTS: number = ROW * 76

export function slotAt(y: number, rotation: number): number {
  return ROW * (y + PAD) + rotation
}

export function heightOf(slot: number): number {
  return (slot >> 2) - PAD
}

export function rotationOf(slot: number): number {
  return slot & 3
}

/** Each position moved `dx` columns. */
export function shifted(mask: number, dx: number): number {
  return dx < 0 ? mask >> -dx : mask << dx
}

/** The positions one column to either side. */
export function beside(mask: number): number {
  return (mask << 1) | (mask >> 1)
}

/** The positions, and all of `room` that they can slide to. */
export function slidThrough(room: number, mask: number): number {
  let spread = mask
  for (let before = 0; spread !== before; spread |= beside(spread) & room) before = spread
  return spread
}
