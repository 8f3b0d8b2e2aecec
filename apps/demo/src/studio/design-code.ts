import type { Labels } from '@tetris/react'
import { labelsExport } from '../embed/labels-export.js'
import { attributes, element, gameModule } from '../embed/source-text.js'
import { skinNamed } from '../game/skins.js'
import { plainPropsOf, type Design } from './design.js'

export function reactCode(design: Design, labels: Labels): string {
  const skin = skinNamed(design.skin)
  const imported = Object.entries({ skin: skin && `${skin}Skin`, labels: labelsExport(labels) })
  const names = ['Tetris', ...imported.flatMap(([, name]) => name ?? [])]
  const props = imported.flatMap(([prop, name]) => (name ? `${prop}={${name}}` : []))
  const isBare = design.layout === 'field'
  const children = isBare ? ['<Playfield left={null} />', '<TouchControls />'] : []
  return gameModule({
    imports: { '@tetris/react': isBare ? [...names, 'Playfield', 'TouchControls'] : names },
    game: element('Tetris', [...props, ...attributes(plainPropsOf(design))], children),
  })
}

export function htmlCode(design: Design, scriptUrl: string): string {
  const { theme, scoreboard, legend, patterns } = plainPropsOf(design)
  const given = attributes({
    skin: skinNamed(design.skin),
    layout: design.layout === 'field' ? 'field' : undefined,
    scoreboard: scoreboard?.join(' '),
    legend,
    patterns,
  })
  if (theme) {
    const declarations = Object.entries(theme).map(([name, color]) => `    ${name}: ${color};\n`)
    given.push(`style="\n${declarations.join('')}  "`)
  }
  const opening =
    given.length > 1 || theme
      ? `${given.map((line) => `\n  ${line}`).join('')}\n`
      : given.map((line) => ` ${line}`).join('')
  return `<script src="${scriptUrl}"></script>\n\n<tetris-game${opening}></tetris-game>\n`
}
