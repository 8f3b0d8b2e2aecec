import type { ReactElement } from 'react'

/** What went wrong in the player's words, and then its cause in the engine's. */
export function Refusal(props: { readonly what: string; readonly cause?: string }): ReactElement {
  return (
    <div className="ttr-problem" role="alert">
      {props.what}
      <span className="ttr-problem-cause" lang="en">
        {props.cause}
      </span>
    </div>
  )
}
