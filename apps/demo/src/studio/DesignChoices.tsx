import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { Switch } from '../controls/Switch.js'
import { SkinChoice } from '../game/SkinChoice.js'
import { useText } from '../text/text.js'
import {
  COLOR_NAMES,
  FIGURES,
  hasOwnColors,
  LAYOUTS,
  PALETTE_NAMES,
  paletteOf,
  PALETTES,
  type Colors,
  type DesignEditing,
  type PaletteName,
} from './design.js'

function Swatch({ colors }: { readonly colors: Colors | undefined }): ReactElement {
  return (
    <span className="swatch" style={{ background: colors?.background }}>
      <i style={{ background: colors?.accent }} />
    </span>
  )
}

function ColorChoices({ design: { colors }, changeDesign }: DesignEditing): ReactElement {
  const { studio } = useText()
  const palette = colors ? paletteOf(colors) : 'auto'
  const colorsOf = (name: PaletteName | 'auto'): Colors | undefined =>
    name === 'auto' ? undefined : PALETTES[name]
  return (
    <div className="palettes">
      <Choice<PaletteName | 'auto'>
        legend={studio.colors}
        values={['auto', ...PALETTE_NAMES]}
        value={palette}
        onChange={(name) => changeDesign({ colors: colorsOf(name) })}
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
                  changeDesign({ colors: { ...colors, [name]: target.value } })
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

function FigureChoices({ design, changeDesign }: DesignEditing): ReactElement {
  const { studio, labels } = useText()
  const { figures, layout } = design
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
                changeDesign({ figures: FIGURES.filter(isShown) })
              }}
            />
            {labels[figure]}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function DesignChoices(props: DesignEditing): ReactElement {
  const { studio, settings } = useText()
  const { design, changeDesign } = props
  return (
    <>
      <SkinChoice value={design.skin} onChange={(skin) => changeDesign({ skin })} />
      {hasOwnColors(design) ? (
        <p className="intro">{studio.ownColors}</p>
      ) : (
        <ColorChoices {...props} />
      )}
      <Choice
        legend={studio.layout}
        values={LAYOUTS}
        value={design.layout}
        onChange={(layout) => changeDesign({ layout })}
        look="segments"
      >
        {(layout) => studio.layouts[layout]}
      </Choice>
      <FigureChoices {...props} />
      <Switch
        label={settings.patterns}
        detail={settings.patternsHelp}
        isOn={design.patterns}
        onChange={(patterns) => changeDesign({ patterns })}
      />
    </>
  )
}
