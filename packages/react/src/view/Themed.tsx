import { forwardRef, useEffect } from 'react'
import { Box, type BoxProps, type DivComponent } from './Box.js'
import { checkTheme } from './check-props.js'

/** Values for any of the `--tetris-*` CSS variables. */
export type ThemeVariables = Readonly<Record<`--tetris-${string}`, string>>

/** A built-in theme, or variables of your own over the automatic one. */
export type Theme = 'auto' | 'light' | 'dark' | 'contrast' | ThemeVariables

export interface ThemeProps {
  /** `auto`, `light`, `dark`, `contrast`, or an object of `--tetris-*` variables. */
  readonly theme?: Theme
  /** Marks each kind of piece with a pattern, so that colour is not the only cue. */
  readonly patterns?: boolean
}

let hasCheckedStylesheet = false

function warnIfUnstyled(): void {
  const themed = document.querySelector('.ttr-themed')
  if (hasCheckedStylesheet || !themed) return
  hasCheckedStylesheet = true
  if (getComputedStyle(themed).getPropertyValue('--_text')) return
  console.warn("Tetris has no stylesheet. Add: import '@tetris/react/styles.css'")
}

/** An element that can stand on its own in a page, and so resolves the theme. */
export const Themed: DivComponent<BoxProps & ThemeProps> = /* @__PURE__ */ forwardRef(
  function Themed({ classes, theme, patterns, variables, ...props }: BoxProps & ThemeProps, ref) {
    useEffect(() => {
      if (process.env.NODE_ENV === 'development') warnIfUnstyled()
    }, [])
    if (process.env.NODE_ENV !== 'production') checkTheme(theme)
    const isCustom = typeof theme === 'object'
    return (
      <Box
        {...props}
        ref={ref}
        classes={`ttr-themed ${classes}`}
        variables={isCustom ? { ...theme, ...variables } : variables}
        data-theme={isCustom ? 'auto' : theme}
        data-patterns={(patterns ?? theme === 'contrast') ? '' : undefined}
      />
    )
  },
)
