// Callers guard this with `NODE_ENV`, so that it costs a production bundle nothing.
import { TetrisError } from '@tetris/engine'
import type { Table } from './controller.js'
import { defaultPad } from './pad-map.js'

const LAYOUTS = ['buttons', 'swapped', 'gestures']

function refuse(name: string, accepts: string, value: unknown): never {
  const message = `${name} must be ${accepts}, but is ${JSON.stringify(value)}`
  throw new TetrisError('invalid-option', message)
}

export function checkInputOptions({ pad = {}, touch = {} }: Pick<Table, 'pad' | 'touch'>): void {
  if (typeof touch !== 'object') refuse('touch', 'an object such as { layout: "gestures" }', touch)
  if (touch.layout !== undefined && !LAYOUTS.includes(touch.layout)) {
    refuse('touch.layout', `one of ${LAYOUTS.join(', ')}`, touch.layout)
  }
  const controls = Object.keys(defaultPad)
  for (const [control, buttons = []] of Object.entries<unknown>(pad)) {
    if (!controls.includes(control)) {
      refuse('each name in pad', `one of ${controls.join(', ')}`, control)
    }
    if (!Array.isArray(buttons) || !buttons.every((at) => Number.isInteger(at) && at >= 0)) {
      refuse(`pad.${control}`, 'a list of button indexes', buttons)
    }
  }
}
