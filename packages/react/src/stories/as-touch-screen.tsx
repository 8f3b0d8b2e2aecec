import type { Decorator } from '@storybook/react-vite'

/** The stylesheet's own rules for a coarse pointer. A page cannot make the media query match. */
function coarseRules(): string {
  return Array.from(document.styleSheets)
    .flatMap((sheet) => Array.from(sheet.cssRules))
    .filter((rule) => rule instanceof CSSMediaRule)
    .filter((rule) => rule.conditionText === '(pointer: coarse)')
    .flatMap((rule) => Array.from(rule.cssRules, (inner) => inner.cssText))
    .join('\n')
}

/** Styles a story as it is on a touch screen. */
export const asTouchScreen: Decorator = (Story) => (
  <div className="as-touch-screen">
    <style>{`.as-touch-screen { ${coarseRules()} }`}</style>
    <Story />
  </div>
)
