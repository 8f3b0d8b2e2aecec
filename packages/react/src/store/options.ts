import { gameOptionNames, type GameOptions } from '@tetris/engine'

/** Parts a component's props into the engine's options and the rest. */
export function splitOptions<Props extends GameOptions>(
  props: Props,
): [options: GameOptions, rest: Omit<Props, keyof GameOptions>] {
  const options: Record<string, unknown> = {}
  const rest: Record<string, unknown> = {}
  const names: readonly string[] = gameOptionNames
  for (const [name, value] of Object.entries(props)) {
    if (!names.includes(name)) rest[name] = value
    else if (value !== undefined) options[name] = value
  }
  return [options, rest as Omit<Props, keyof GameOptions>]
}
