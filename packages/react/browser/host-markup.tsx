import { renderToString } from 'react-dom/server'
import { HostPage, type HostOptions } from './HostPage.js'

export function markup(options: HostOptions): string {
  return renderToString(
    <div>
      <HostPage {...options} />
    </div>,
  )
}
