// Every placement is valued on bit masks; only the most promising are played out.
import { goalUnit } from '../game/goals/goals.js'
import { rowMask } from '../field/board.js'
import { forEachRestingPlace } from '../search/resting-places.js'
import { measure, measuredRows } from './features.js'
import { imagine, placementOf, riskOf, type Landing, type Offer } from './landing.js'
import { checkFinite, type Strategy } from './options.js'
import { weigh } from './weights.js'

interface Candidate extends Landing {
  /** Infinity for a win. */
  value: number
  /** As `riskOf`; a loss that is one piece further off counts half. */
  risk: number
}

/** How many safe placements are followed up with the next piece. */
const LOOKAHEAD_BREADTH = 6

/** The offers share one board. */
function listCandidates(offers: readonly Offer[], { weights, evaluate }: Strategy): Candidate[] {
  const candidates: Candidate[] = []
  for (const offer of offers) {
    forEachRestingPlace(offer.game, (shape, x, y, spin) => {
      candidates.push({ offer, shape, x, y, spin, value: 0, risk: 0 })
    })
  }
  const { rules, board, goal } = offers[0]!.game
  const stack = board.map(rowMask)
  const clearsCanWin = goalUnit(goal) !== null && goalUnit(goal) !== 'ms'
  for (const candidate of candidates) {
    const features = measure(rules, stack, candidate.shape, candidate.x, candidate.y)
    candidate.value = weigh(features, weights)
    if (evaluate) {
      const { piece } = candidate.offer.game.active!
      const outcome = { piece, placement: placementOf(candidate), features, rows: measuredRows() }
      candidate.value += checkFinite('the result of evaluate', evaluate(outcome))
    }
    if (clearsCanWin && features.linesCleared > 0 && imagine(candidate).ending?.won) {
      candidate.value = Infinity
    }
  }
  return candidates
}

/** Cheaper than sorting, as few are ever taken. */
function takeHighest(candidates: Candidate[]): Candidate {
  let highest = 0
  for (let i = 1; i < candidates.length; i++) {
    if (candidates[i]!.value > candidates[highest]!.value) highest = i
  }
  const taken = candidates[highest]!
  candidates[highest] = candidates.at(-1)!
  candidates.pop()
  return taken
}

function isBetter(a: Candidate, b: Candidate): boolean {
  return a.risk === b.risk ? a.value > b.value : a.risk < b.risk
}

/** The least risky placement of any offer, and of those the most valuable. */
function plan(offers: readonly Offer[], strategy: Strategy, lookahead: boolean): Candidate {
  const candidates = listCandidates(offers, strategy)
  let best: Candidate | undefined
  for (let wanted = lookahead ? LOOKAHEAD_BREADTH : 1; wanted > 0 && candidates.length > 0;) {
    const candidate = takeHighest(candidates)
    const after = imagine(candidate)
    if (after.ending?.won) return candidate
    candidate.risk = riskOf(candidate, after)
    if (lookahead && candidate.risk === 0) {
      const upcoming = candidate.offer.upcoming.slice(1)
      const reply = plan([{ game: after, upcoming }], strategy, false)
      candidate.value += reply.value
      candidate.risk = reply.risk / 2
    }
    if (candidate.risk === 0) wanted--
    if (!best || isBetter(candidate, best)) best = candidate
  }
  return best!
}

export function planSurvival(offers: readonly Offer[], strategy: Strategy): Landing {
  const lookahead = strategy.lookahead && offers.every((offer) => offer.upcoming.length > 0)
  return plan(offers, strategy, lookahead)
}
