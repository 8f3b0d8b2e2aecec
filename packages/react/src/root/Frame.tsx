import { forwardRef } from 'react'
import { SettingsContext, type Settings } from '../context/settings.js'
import type { BoxProps, DivComponent } from '../view/Box.js'
import { Themed, type ThemeProps } from '../view/Themed.js'

interface FrameProps extends BoxProps, ThemeProps {
  readonly settings: Settings
}

/** The root of a component that is not itself played: it sets the theme and the language. */
export const Frame: DivComponent<FrameProps> = /* @__PURE__ */ forwardRef(function Frame(
  { settings, classes, theme = 'auto', children, ...props }: FrameProps,
  ref,
) {
  return (
    <Themed
      role="group"
      lang={settings.labels.locale}
      {...props}
      ref={ref}
      classes={`ttr-root ${classes}`}
      theme={theme}
    >
      <SettingsContext.Provider value={settings}>{children}</SettingsContext.Provider>
    </Themed>
  )
})
