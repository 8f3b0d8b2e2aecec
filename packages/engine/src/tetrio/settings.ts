// A game's settings under TETR.IO's own names, with its defaults. Times are in frames.
import * as v from 'valibot'
import { TetrisError } from '../base/error.js'
import { fieldsOf, type Fields } from '../base/records.js'
import { flag, number, read, whole, type Schema } from '../schema/parts.js'
import { BAG_TYPES, type BagType } from './random.js'

const OLDEST_VERSION = 15
const NEWEST_VERSION = 19

/** The soft-drop factor that stands for "at once". */
export const INSTANT_SOFT_DROP = 41

const SPIN_RULES = ['none', 'T-spins', 'T-spins+', 'all', 'all+', 'all-mini', 'all-mini+'] as const
const COMBO_TABLES = ['multiplier', 'none', 'classic guideline', 'modern guideline'] as const

export interface TetrioHandling {
  readonly das: number
  readonly arr: number
  readonly dcd: number
  readonly sdf: number
  readonly safelock: boolean
  /** Whether releasing one direction makes the other charge again. */
  readonly cancel: boolean
  /** Whether an instant soft drop acts before a held direction. */
  readonly may20g: boolean
  readonly irs: string
  readonly ihs: string
}

export interface Settings {
  readonly version: number
  readonly seed: number
  readonly handling: TetrioHandling
  readonly boardwidth: number
  readonly boardheight: number
  readonly boardbuffer: number
  readonly bagtype: BagType
  readonly no_szo: boolean
  readonly nextcount: number
  readonly display_next: boolean
  readonly display_hold: boolean
  readonly display_shadow: boolean
  readonly allow180: boolean
  readonly allow_harddrop: boolean
  readonly kickset: 'SRS+' | 'SRS' | 'none'
  readonly spinbonuses: (typeof SPIN_RULES)[number]
  /** Rows a frame. */
  readonly g: number
  /** Added to `g` over each second after `gmargin`. */
  readonly gincrease: number
  readonly gmargin: number
  readonly gravitymay20g: boolean
  readonly locktime: number
  readonly lockresets: number
  readonly nolockout: boolean
  readonly clutch: boolean
  readonly levels: boolean
  readonly startinglevel: number
  readonly levelspeed: number
  readonly levelstatic: boolean
  readonly levelstaticspeed: number
  readonly levelgbase: number
  readonly levelgspeed: number
  readonly objective_type: string
  readonly objective_count: number
  /** In milliseconds. */
  readonly objective_time: number
  readonly hasgarbage: boolean
  readonly combotable: (typeof COMBO_TABLES)[number]
  readonly b2bchaining: boolean
  readonly b2bcharging: boolean
  readonly b2bcharge_at: number
  readonly b2bcharge_base: number
  readonly allclears: boolean
  readonly allclear_garbage: number
  readonly allclear_b2b: number
  readonly garbagespecialbonus: boolean
  readonly garbageincrease: number
  readonly garbagemargin: number
  readonly garbagespeed: number
  readonly garbagecap: number
  readonly garbagecapmax: number
  readonly openerphase: number
  /** With `zero`, attacks that cross on the network cancel each other. */
  readonly passthrough: 'zero' | 'limited'
  /** The chance that the gap moves after a batch, and within one. */
  readonly messiness_change: number
  readonly messiness_inner: number
  readonly messiness_nosame: boolean
  readonly messiness_center: boolean
}

/** Settings that change play in a way that our rules cannot, with the value that leaves them off. */
// prettier-ignore
const UNPLAYABLE: Fields = {
  are: 0, lineclear_are: 0, stock: 0, score: 0, map: '', masterlevels: false, inverted: false,
  infinite_hold: false, infinite_movement: false, infinite_stock: false, can_undo: false,
  usebombs: false, zenith: false, usezenconfig: false, tutorial: false, void_holes: 0, shielded: 0,
  survivalmode: 'none', roundmode: 'down', b2bextras: false, allclear_charges: false,
  garbagemultiplier: 1, receivemultiplier: 1, cancelmultiplier: 1, garbageholesize: 1,
  garbageblocking: 'combo blocking', garbageentry: 'instant', garbagephase: 0, garbagequeue: false,
  garbagecapincrease: 0, garbageabsolutecap: 0, garbageattackcap: 0, garbagefavor: 0,
  messiness_timeout: 0,
}

function choice<const Choice extends string>(choices: readonly Choice[]): Schema<Choice> {
  return v.picklist(choices, `one of ${choices.join(', ')}`)
}

function settingsSchema(): Schema<Settings> {
  const or = <Value>(fallback: Value, schema: Schema<Value>): Schema<Value> =>
    v.nullish(schema, () => fallback) as Schema<Value>
  const [on, off] = [or(true, flag()), or(false, flag())]
  const frames = (fallback: number): Schema<number> => or(fallback, number(0, 5_000_000))
  const repeatFrames = (fallback: number): Schema<number> => or(fallback, number(0, 600))
  return v.object({
    version: v.number(),
    seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    handling: v.object({
      das: repeatFrames(10),
      arr: repeatFrames(2),
      dcd: repeatFrames(0),
      sdf: or(6, number(1, INSTANT_SOFT_DROP)),
      safelock: on,
      cancel: off,
      may20g: on,
      irs: or('tap', v.string()),
      ihs: or('tap', v.string()),
    }),
    boardwidth: or(10, whole(4, 24)),
    boardheight: or(20, whole(4, 40)),
    boardbuffer: or(20, whole(3, 20)),
    bagtype: or('7-bag', choice(BAG_TYPES)),
    no_szo: off,
    nextcount: or(5, whole(0, 7)),
    display_next: on,
    display_hold: on,
    display_shadow: on,
    allow180: off,
    allow_harddrop: on,
    kickset: or('SRS+', choice(['SRS+', 'SRS', 'none'])),
    spinbonuses: or('T-spins', choice(SPIN_RULES)),
    g: or(0.02, number(0, Number.MAX_SAFE_INTEGER)),
    gincrease: or(0, number(0, 16)),
    gmargin: frames(0),
    gravitymay20g: on,
    locktime: or(30, number(1, 5_000_000)),
    lockresets: or(15, whole(1, 30)),
    nolockout: off,
    clutch: on,
    levels: off,
    startinglevel: or(1, whole(1, 99)),
    levelspeed: or(1, number(0.01, 1000)),
    levelstatic: off,
    levelstaticspeed: or(10, whole(1, 1e6)),
    levelgbase: or(0.8, number(0, 1)),
    levelgspeed: or(0.007, number(0, 1)),
    objective_type: or('none', v.string()),
    objective_count: or(0, whole(0, 1e6)),
    objective_time: or(0, whole(0, 86_400_000)),
    hasgarbage: off,
    combotable: or('multiplier', choice(COMBO_TABLES)),
    b2bchaining: off,
    b2bcharging: off,
    b2bcharge_at: or(4, whole(0, 100)),
    b2bcharge_base: or(0, whole(0, 100)),
    allclears: on,
    allclear_garbage: or(10, whole(0, 100)),
    allclear_b2b: or(0, whole(0, 1)),
    garbagespecialbonus: off,
    garbageincrease: or(0, number(0, 1000)),
    garbagemargin: frames(0),
    garbagespeed: frames(20),
    garbagecap: or(8, number(1, 1000)),
    garbagecapmax: or(40, number(1, 100)),
    openerphase: or(0, whole(0, 1e6)),
    passthrough: or('zero', choice(['zero', 'limited'])),
    messiness_change: or(1, number(0, 1)),
    messiness_inner: or(0, number(0, 1)),
    messiness_nosame: off,
    messiness_center: off,
  })
}

let schema: Schema<Settings> | undefined

/** Earlier versions spell some settings otherwise, and hold the room's handling apart. */
function inNewestWords(options: Fields): Fields {
  const { type, count, time } = fieldsOf(options.objective)
  const { bagtype, passthrough, version } = options
  const { room_handling_arr: arr, room_handling_das: das, room_handling_sdf: sdf } = options
  const oldPassthrough = passthrough ? 'full' : 'limited'
  return {
    levelgbase: options.gbase,
    levelgspeed: options.gspeed,
    infinite_movement: options.infinitemovement,
    ...options,
    ...(type !== undefined && {
      objective_type: type,
      objective_count: count,
      objective_time: time,
    }),
    bagtype: typeof bagtype === 'string' ? bagtype.replace(/^(\d+)bag$/, '$1-bag') : bagtype,
    passthrough: version === 15 && typeof passthrough !== 'string' ? oldPassthrough : passthrough,
    handling: {
      ...(options.handling as object),
      ...(options.room_handling ? { arr, das, sdf } : {}),
    },
  }
}

function refuseSetting(name: string, value: unknown, playable: unknown): never {
  const [is, only] = [value, playable].map((given) => JSON.stringify(given).slice(0, 40))
  const message = `the TETR.IO setting ${name} is ${is}, and only ${only} can be played`
  throw new TetrisError('invalid-data', message)
}

function checkVersion(version: unknown): void {
  const given = read('invalid-data', 'the TETR.IO engine version', v.number('a number'), version)
  if (given >= OLDEST_VERSION && given <= NEWEST_VERSION) return
  throw new TetrisError(
    given > NEWEST_VERSION ? 'newer-version' : 'invalid-data',
    `the TETR.IO engine version is ${given}, and only ${OLDEST_VERSION} to ${NEWEST_VERSION} can be played`,
  )
}

/** Refuses by name a version or a setting that cannot be played. */
export function readSettings(given: Fields): Settings {
  checkVersion(given.version)
  const options = inNewestWords(given)
  for (const [name, playable] of Object.entries(UNPLAYABLE)) {
    const value = options[name] ?? playable
    // 0 and false both mean "off", depending on the version.
    if (value !== playable && (value || playable)) refuseSetting(name, value, playable)
  }
  const settings = read(
    'invalid-data',
    'the TETR.IO setting options',
    (schema ??= settingsSchema()),
    options,
  )
  const { b2bcharging, b2bcharge_at: from, b2bcharge_base: base } = settings
  // Our surge is always one row for each back-to-back.
  if (b2bcharging && base !== from - 1) refuseSetting('b2bcharge_base', base, from - 1)
  return settings
}
