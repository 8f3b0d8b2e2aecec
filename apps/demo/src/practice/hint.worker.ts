import type { GameState } from '@tetris/engine'
import { findHint } from './hint.js'

addEventListener('message', ({ data }: MessageEvent<GameState>) => postMessage(findHint(data)))
