import type { ReactElement } from 'react'

export function Steps({ steps }: { readonly steps: readonly string[] }): ReactElement {
  return (
    <ol className="steps">
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  )
}
