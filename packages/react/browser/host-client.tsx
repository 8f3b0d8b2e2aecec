import { hydrateRoot } from 'react-dom/client'
import { HostPage, type HostOptions } from './HostPage.js'

const options = JSON.parse(new URLSearchParams(location.search).get('options')!) as HostOptions

hydrateRoot(
  document.getElementById('app')!,
  <div ref={(page) => page?.setAttribute('data-hydrated', '')}>
    <HostPage {...options} />
  </div>,
)
