import type { ButtonHTMLAttributes, ReactElement } from 'react'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly isPrimary?: boolean
}

export function Button({ isPrimary, ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="ttr-button ttr-room-button"
      data-primary={isPrimary ? '' : undefined}
      {...props}
    />
  )
}
