import type { ButtonHTMLAttributes, ReactElement } from 'react'

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly isPrimary?: boolean
}

export function Button({ isPrimary, className, ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={className ? `ttr-button ${className}` : 'ttr-button'}
      data-primary={isPrimary ? '' : undefined}
      {...props}
    />
  )
}

/** A path in a box of 24 by 24. */
export function Icon({ path }: { readonly path: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  )
}

interface IconButtonProps extends ButtonProps {
  readonly label: string
  readonly path: string
  /** Without it the button is dimmed. It is not `disabled`, which would drop the focus. */
  readonly onUse: (() => void) | false
}

export function IconButton({ label, path, onUse, ...props }: IconButtonProps): ReactElement {
  return (
    <Button
      aria-label={label}
      title={label}
      aria-disabled={!onUse}
      onClick={() => onUse && onUse()}
      {...props}
    >
      <Icon path={path} />
    </Button>
  )
}
