// Reading an element's attributes, which people type by hand. Each refusal names the attribute.
import { TetrisError } from '@tetris/engine'
import { flatSkin } from '../skins/flat.js'
import { handheldSkin } from '../skins/handheld.js'
import { neonSkin } from '../skins/neon.js'
import type { ThemeProps } from '../view/Themed.js'

export function refuseAttribute(name: string, accepts: string, text: string): never {
  throw new TetrisError('invalid-option', `${name} must be ${accepts}, but is "${text}"`)
}

/** An attribute that is absent or blank has no value. */
export function textOf(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim() || undefined
}

export function numberOf(element: Element, name: string): number | undefined {
  const text = textOf(element, name)
  if (text === undefined) return undefined
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : refuseAttribute(name, 'a number', text)
}

/** A template that writes `legend="false"` does not mean to turn it on. */
export function flagOf(element: Element, name: string): boolean | undefined {
  return element.hasAttribute(name) ? textOf(element, name)?.toLowerCase() !== 'false' : undefined
}

/** The choice that `text` names, in any case. */
export function choose<Value>(
  name: string,
  text: string,
  choices: Readonly<Record<string, Value>>,
): Value {
  const names = Object.keys(choices)
  const chosen = names.find((choice) => choice.toLowerCase() === text.toLowerCase())
  return chosen ? choices[chosen]! : refuseAttribute(name, `one of ${names.join(', ')}`, text)
}

export function choiceOf<Value>(
  element: Element,
  name: string,
  choices: Readonly<Record<string, Value>>,
): Value | undefined {
  const text = textOf(element, name)
  return text === undefined ? undefined : choose(name, text, choices)
}

/** Choices that stand for their own names. */
export function named<const Name extends string>(names: readonly Name[]): Record<string, Name> {
  return Object.fromEntries(names.map((name) => [name, name]))
}

export const THEME_ATTRIBUTES: readonly string[] = ['theme', 'skin', 'patterns']

export function readThemeAttributes(element: Element): ThemeProps {
  return {
    theme: choiceOf(element, 'theme', named(['auto', 'light', 'dark', 'contrast', 'inherit'])),
    skin: choiceOf(element, 'skin', { flat: flatSkin, neon: neonSkin, handheld: handheldSkin }),
    patterns: flagOf(element, 'patterns'),
  }
}
