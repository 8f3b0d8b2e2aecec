import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { Switch } from '../controls/Switch.js'
import { BlockChoice } from '../game/BlockChoice.js'
import { useText } from '../text/text.js'
import {
  COLOR_NAMES,
  FIGURES,
  hasOwnColors,
  LAYOUTS,
  PALETTES,
  useDesign,
  type Colors,
} from './design.js'

type PaletteName = keyof typeof PALETTES

const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[]

function Swatch({ colors }: { readonly colors: Colors | undefined }): ReactElement {
  return (
    <span className="swatch" style={{ background: colors?.background }}>
      <i style={{ background: colors?.accent }} />
    </span>
  )
}

function ColorChoices(): ReactElement {
  const { studio } = useText()
  const colors = useDesign((design) => design.colors)
  const palette = colors ? PALETTE_NAMES.find((name) => PALETTES[name] === colors) : 'auto'
  const colorsOf = (name: PaletteName | 'auto'): Colors | undefined =>
    name === 'auto' ? undefined : PALETTES[name]
  return (
    <div className="palettes">
      <Choice<PaletteName | 'auto'>
        legend={studio.colors}
        values={['auto', ...PALETTE_NAMES]}
        value={palette}
        onChange={(name) => useDesign.setState({ colors: colorsOf(name) })}
        look="gallery"
      >
        {(name) => (
          <>
            <Swatch colors={colorsOf(name)} />
            {studio.palettes[name]}
          </>
        )}
      </Choice>
      {colors && (
        <div className="colors">
          {COLOR_NAMES.map((name) => (
            <label key={name}>
              <input
                type="color"
                value={colors[name]}
                onChange={({ target }) =>
                  useDesign.setState({ colors: { ...colors, [name]: target.value } })
                }
              />
              {studio.colorNames[name]}
            </label>
          ))}
        </div>
      )}
    </div>
  )
}

function FigureChoices(): ReactElement {
  const { studio, labels } = useText()
  const { figures, layout } = useDesign()
  return (
    <fieldset disabled={layout === 'field'}>
      <legend className="legend">{studio.figures}</legend>
      <div className="chips wrapping">
        {FIGURES.map((figure) => (
          <label key={figure} className="choice">
            <input
              type="checkbox"
              checked={figures.includes(figure)}
              onChange={({ target }) => {
                const isShown = (name: typeof figure): boolean =>
                  name === figure ? target.checked : figures.includes(name)
                useDesign.setState({ figures: FIGURES.filter(isShown) })
              }}
            />
            {labels[figure]}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function DesignChoices(): ReactElement {
  const { studio, settings } = useText()
  const design = useDesign()
  return (
    <>
      <BlockChoice value={design.blocks} onChange={(blocks) => useDesign.setState({ blocks })} />
      {hasOwnColors(design) ? <p className="intro">{studio.ownColors}</p> : <ColorChoices />}
      <Choice
        legend={studio.layout}
        values={LAYOUTS}
        value={design.layout}
        onChange={(layout) => useDesign.setState({ layout })}
        look="segments"
      >
        {(layout) => studio.layouts[layout]}
      </Choice>
      <FigureChoices />
      <Switch
        label={settings.patterns}
        detail={settings.patternsHelp}
        isOn={design.patterns}
        onChange={(patterns) => useDesign.setState({ patterns })}
      />
    </>
  )
}
