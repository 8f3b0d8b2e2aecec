// TETR.IO's settings as our rules, goal and handling.
import { createGame } from '../game/create.js'
import type { GameState } from '../game/state.js'
import type { Goal } from '../rules/goal.js'
import type { Handling } from '../rules/handling.js'
import type { Attack } from '../rules/rewards.js'
import type { Rules } from '../rules/rules.js'
import { blitzRules } from '../rules/sets/blitz.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { leagueRules } from '../rules/sets/league.js'
import { defineRules, type RuleChanges } from '../schema/define.js'
import type { RecordedGame } from './recorded-game.js'
import { SPAWN_FALL } from './real-piece.js'
import { INSTANT_SOFT_DROP, type Settings } from './settings.js'

/** Before this day, the opening was one piece shorter than its setting says. */
const OPENING_FIXED = '2025-02-16'
const LEVELS = 100
const TIERS = 100

/** Rounded down, so that a wait that ends just as a key is pressed comes first, as in TETR.IO. */
const framesAsMs = (frames: number): number => Math.floor((frames * 1e6) / 60 + 1e-6) / 1000

/** To the whole microsecond, and within what our rules allow. */
const rowMs = (seconds: number): number =>
  Math.min(Math.max(1, Math.round(seconds * 1e6)), 8e10) / 1000

const STUCK_SPINS: Record<Settings['spinbonuses'], Rules['stuckSpins']> = {
  none: null,
  'T-spins': null,
  'T-spins+': { T: 'mini', others: 'none' },
  all: { T: 'none', others: 'full' },
  'all+': { T: 'mini', others: 'full' },
  'all-mini': { T: 'none', others: 'mini' },
  'all-mini+': { T: 'mini', others: 'mini' },
}

const COMBO_ROWS: Record<Settings['combotable'], number[]> = {
  multiplier: [0],
  none: [0],
  'classic guideline': [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  'modern guideline': [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
}

/** The bonus of each back-to-back in a chain: 1, 2 from the third, 3 from the eighth, and so on. */
function backToBackTiers(): number[] {
  return Array.from({ length: TIERS }, (_, index) => {
    const growth = Math.log1p(0.8 * (index + 1))
    const bonus = 1 + Math.floor(growth) + (index === 0 ? 0 : (1 + (growth % 1)) / 3)
    return Math.round(bonus * 1e4) / 1e4
  })
}

function attackOf(settings: Settings): Attack {
  const league = leagueRules.attack!
  const { combotable, allclears, garbageincrease: perSecond } = settings
  const afterMs = framesAsMs(settings.garbagemargin)
  return {
    ...league,
    ...(combotable !== 'multiplier' && { comboFactor: 0, comboLeast: null }),
    combo: COMBO_ROWS[combotable],
    backToBackTiers: settings.b2bchaining ? backToBackTiers() : null,
    surgeFrom: settings.b2bcharging ? settings.b2bcharge_at : 0,
    perfectClear: allclears ? settings.allclear_garbage : 0,
    perfectClearChains: allclears && settings.allclear_b2b > 0,
    garbageBonus: settings.garbagespecialbonus ? 1 : 0,
    growth: perSecond ? { ...league.growth!, afterMs, perSecond } : null,
  }
}

function speedOf(settings: Settings): RuleChanges {
  const { g, gincrease, levelgbase, levelgspeed, levelspeed, levelstaticspeed } = settings
  const afterMs = framesAsMs(settings.gmargin)
  const gravityGrowth = gincrease
    ? { ...leagueRules.gravityGrowth!, afterMs, perSecond: gincrease * 60 }
    : null
  if (!settings.levels) {
    return { gravity: g || gincrease ? [rowMs(1 / 60 / g)] : null, gravityGrowth, levels: null }
  }
  const below = Array.from({ length: LEVELS }, (_, index) => index)
  const gravity = below.map((n) => rowMs(Math.max(0, levelgbase - n * levelgspeed) ** n))
  const linesByLevel = settings.levelstatic
    ? [levelstaticspeed]
    : below.map((n) => Math.ceil((n + 1) * levelspeed * 5))
  const levels = { ...blitzRules.levels!, highestStart: LEVELS, linesByLevel }
  return { gravity: gravity.slice(0, gravity.indexOf(0.001) + 1 || LEVELS), gravityGrowth, levels }
}

/** In a field of odd width, TETR.IO centres the pieces that are three cells wide. */
function piecesFor(columns: number): Rules['pieces'] {
  const { pieces } = leagueRules
  if (columns % 2 === 0) return pieces
  const moved = Array.from('JLSTZ', (piece) => [
    piece,
    pieces[piece as 'T']!.map((picture) => picture.replace(/^|\//g, '$&.')),
  ])
  return { ...pieces, ...(Object.fromEntries(moved) as Rules['pieces']) }
}

function changesOf({ settings, date }: RecordedGame): RuleChanges {
  const { clutch, openerphase } = settings
  const kicks = { 'SRS+': leagueRules.kicks, SRS: guidelineRules.kicks, none: null }
  return {
    ...speedOf(settings),
    columns: settings.boardwidth,
    rows: settings.boardheight,
    hiddenRows: settings.boardbuffer,
    pieces: piecesFor(settings.boardwidth),
    previews: settings.display_next ? settings.nextcount : 0,
    hold: settings.display_hold,
    ghost: settings.display_shadow,
    halfTurns: settings.allow180,
    hardDrop: settings.allow_harddrop ? 'lock' : null,
    kicks: kicks[settings.kickset],
    spins: settings.spinbonuses !== 'none',
    stuckSpins: STUCK_SPINS[settings.spinbonuses],
    locking: { type: 'delay', ms: framesAsMs(settings.locktime), resets: settings.lockresets },
    lockOut: !settings.nolockout,
    clearSparesLockOut: clutch,
    spawnFall: SPAWN_FALL,
    liftAfterClear: clutch && settings.version >= 19,
    pieceLimitMs: null,
    scoring: {
      ...blitzRules.scoring,
      miniSpin: [100, 200, 400, 800, 1600],
      fullSpin: [400, 800, 1200, 1600, 2600],
    },
    attack: settings.hasgarbage ? attackOf(settings) : null,
    garbage: {
      travelMs: framesAsMs(settings.garbagespeed),
      rowsPerPiece: Math.floor(Math.min(settings.garbagecap, settings.garbagecapmax)),
      openingPieces: Math.max(0, openerphase - (date < OPENING_FIXED ? 1 : 0)),
    },
  }
}

function goalOf({ objective_type: type, objective_count, objective_time }: Settings): Goal {
  if (type === 'lines' && objective_count) return { type: 'lines', lines: objective_count }
  if (type === 'timed' && objective_time) return { type: 'time', ms: objective_time }
  return { type: 'endless' }
}

function handlingOf({ handling, version }: Settings): Handling {
  return {
    repeatDelayMs: framesAsMs(handling.das),
    repeatIntervalMs: framesAsMs(handling.arr),
    cutDelayMs: framesAsMs(handling.dcd),
    softDropFactor: handling.sdf === INSTANT_SOFT_DROP ? 'instant' : handling.sdf,
    hardDropGuardMs: handling.safelock ? framesAsMs(6) : 0,
    keepCharge: !handling.cancel,
    initialTurn: handling.irs === 'hold',
    initialHold: handling.ihs === 'hold',
    softDropFirst: version === 17 || (version > 17 && handling.may20g),
  }
}

/**
 * Makes ready games that have a recording's settings, but not yet its seed or pieces. Those of one
 * player in a match are alike, and so are checked once and shared.
 */
export function createTemplateMaker(): (game: RecordedGame) => GameState {
  const templates = new Map<string, GameState>()
  return (game) => {
    const { settings } = game
    const changes = changesOf(game)
    const options = {
      level: settings.levels ? settings.startinglevel : 1,
      goal: goalOf(settings),
      handling: handlingOf(settings),
    }
    const key = JSON.stringify([changes, options])
    const template =
      templates.get(key) ?? createGame({ ...options, rules: defineRules(leagueRules, changes) })
    templates.set(key, template)
    return template
  }
}
