import type { Features } from './features.js'

/** What each feature is worth. One that is left out counts for nothing. */
export type Weights = Partial<Features>

/** Weights from the literature. They aim to survive, not to score or attack. */
export const publishedWeights: {
  /** Dellacherie's. */
  readonly dellacherie: Weights
  /** Ashi's El-Tetris. */
  readonly elTetris: Weights
  /** Thiery and Scherrer's BCTS. */
  readonly bcts: Weights
  /** Gabillon, Ghavamzadeh and Scherrer's DT-10, the default. */
  readonly dt10: Weights
  /** Gabillon, Ghavamzadeh and Scherrer's DT-20. */
  readonly dt20: Weights
} = {
  dellacherie: {
    landingHeight: -1,
    erodedCells: 1,
    rowTransitions: -1,
    columnTransitions: -1,
    holes: -4,
    wells: -1,
  },
  elTetris: {
    landingHeight: -4.500158825082766,
    linesCleared: 3.4181268101392694,
    rowTransitions: -3.2178882868487753,
    columnTransitions: -9.348695305445199,
    holes: -7.899265427351652,
    wells: -3.3855972247263626,
  },
  bcts: {
    landingHeight: -12.629,
    erodedCells: 6.601974,
    rowTransitions: -9.215815,
    columnTransitions: -19.77356,
    holes: -13.08335,
    wells: -10.48747,
    holeDepth: -1.611863,
    rowsWithHoles: -24.04087,
  },
  dt10: {
    landingHeight: -2.18,
    erodedCells: 2.42,
    rowTransitions: -2.17,
    columnTransitions: -3.31,
    holes: 0.95,
    wells: -2.22,
    holeDepth: -0.81,
    rowsWithHoles: -9.65,
    diversity: 1.27,
  },
  dt20: {
    landingHeight: -2.68,
    erodedCells: 1.38,
    rowTransitions: -2.41,
    columnTransitions: -6.32,
    holes: 2.03,
    wells: -2.71,
    holeDepth: -0.43,
    rowsWithHoles: -9.48,
    diversity: 0.89,
  },
}

/** Written out: a loop over the names would be the slowest part of the bot. */
export function weigh(features: Features, weights: Features): number {
  return (
    features.landingHeight * weights.landingHeight +
    features.linesCleared * weights.linesCleared +
    features.erodedCells * weights.erodedCells +
    features.rowTransitions * weights.rowTransitions +
    features.columnTransitions * weights.columnTransitions +
    features.holes * weights.holes +
    features.wells * weights.wells +
    features.holeDepth * weights.holeDepth +
    features.rowsWithHoles * weights.rowsWithHoles +
    features.diversity * weights.diversity
  )
}
