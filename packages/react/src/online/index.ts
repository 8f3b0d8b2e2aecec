'use client'

export { Online } from './Online.js'
export type { OnlineProps } from './Online.js'
