import type { ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Button } from '../../forms/Button.js'
import { english } from '../../labels/topics/analysis.js'

/** Stands in for the answer of a job whose code did not arrive. */
export function Missing({ onRetry }: { readonly onRetry: () => void }): ReactElement {
  const labels = useLabels(english)
  return (
    <div className="ttr-problem">
      <span role="alert">{labels.analysisMissing}</span>
      <Button onClick={onRetry}>{labels.analysisRetry}</Button>
    </div>
  )
}
