import { serializeReplay, type Replay } from '@tetris/engine'
import { hrefTo } from '../routing/route.js'

export function replayHref(replay: Replay): string {
  return hrefTo('replay', { data: serializeReplay(replay) })
}
