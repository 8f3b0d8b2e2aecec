import { forwardRef, useEffect, useImperativeHandle, useRef } from 'react'
import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react'

/** The native props of a component's root element. */
export type DivProps = HTMLAttributes<HTMLDivElement>

/** A component whose `ref` is its root element. */
export type DivComponent<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>

type Variables = Readonly<Record<`--${string}`, string | number>>

export interface BoxProps extends DivProps {
  /** Our own classes, to which the host's are added. */
  readonly classes: string
  readonly variables?: Variables
  /** `span` for what may stand in a paragraph. */
  readonly as?: 'div' | 'span'
}

/**
 * A `div` with our classes and CSS variables beside the host's. The default game needs no
 * variables, so that its server-rendered markup has no `style` for a strict policy to block.
 */
export const Box: DivComponent<BoxProps> = /* @__PURE__ */ forwardRef(function Box(
  { as: Tag = 'div', classes, variables, className, style, ...props }: BoxProps,
  forwarded,
) {
  const ref = useRef<HTMLDivElement>(null)
  useImperativeHandle(forwarded, () => ref.current!, [])
  useEffect(() => {
    // Where the policy did block the markup's style, hydration leaves it so. Script may set it.
    const { style: applied } = ref.current!
    for (const [name, value] of Object.entries(variables ?? {})) {
      if (!applied.getPropertyValue(name)) applied.setProperty(name, `${value}`)
    }
  }, [variables])
  return (
    <Tag
      {...props}
      ref={ref}
      className={className ? `${classes} ${className}` : classes}
      style={{ ...variables, ...style }}
    />
  )
})
