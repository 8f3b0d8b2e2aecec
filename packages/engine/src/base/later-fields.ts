// How rules, handling and options grow without harming what users stored. A field that the first
// release lacked is optional, and its default is the value that leaves play as it was: `null`,
// `false`, 0 or the like. A game drops such a field while it has its default. So text and hashes of
// a game that uses nothing new stay as they were, and a field that is present marks version 2.

/** A default for each optional field, so that the compiler notices a missing one. */
export type Defaults<Value> = {
  readonly [Key in keyof Value as undefined extends Value[Key] ? Key : never]-?: Value[Key]
}

type Fields = Readonly<Record<string, unknown>>

/** A default is a plain value. An object in its place holds the defaults of a nested object. */
function isNested(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

/** Returns `value` itself where it has nothing to drop. */
export function withoutDefaults<Value extends object>(value: Value, defaults: object): Value {
  let fields = value as Fields
  for (const [key, standard] of Object.entries(defaults as Fields)) {
    const given = fields[key]
    if (isNested(standard)) {
      const kept = isNested(given) ? withoutDefaults(given, standard) : given
      if (kept !== given) fields = { ...fields, [key]: kept }
    } else if (key in fields && (given === standard || given === undefined)) {
      fields = Object.fromEntries(Object.entries(fields).filter(([name]) => name !== key))
    }
  }
  return fields as Value
}

export function hasLaterField(value: object, defaults: object): boolean {
  return Object.entries(defaults as Fields).some(([key, standard]) => {
    const given = (value as Fields)[key]
    if (!isNested(standard)) return given !== undefined
    return isNested(given) && hasLaterField(given, standard)
  })
}
