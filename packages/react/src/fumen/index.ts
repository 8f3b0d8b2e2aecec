'use client'

export { FumenViewer } from './FumenViewer.js'
export type { FumenViewerProps } from './FumenViewer.js'
