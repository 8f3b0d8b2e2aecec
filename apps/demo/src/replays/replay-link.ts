import { serializeMatch, type MatchReplay, type Replay } from '@tetris/engine'
import { canReview, type RulesName } from '../game/versions.js'
import { hrefTo } from '../routing/route.js'

type Played = Replay | MatchReplay

/** @param bot The level of the bot in the second seat, which each reader names in their language. */
export function replayLink(screen: 'replay' | 'review', played: Played, bot?: string): string {
  const rounds = 'start' in played ? [[played]] : played
  return hrefTo(screen, { bot, data: serializeMatch({ rounds }) })
}

interface ReplayButtons {
  readonly onWatchReplay: (played: Played) => void
  readonly onReview: ((played: Played) => void) | undefined
}

/** The props that put Watch replay and Review at the end of a game or match. */
export function replayButtons(rules: RulesName, bot?: string): ReplayButtons {
  const open = (screen: 'replay' | 'review') => (played: Played) =>
    location.assign(replayLink(screen, played, bot))
  return { onWatchReplay: open('replay'), onReview: canReview(rules) ? open('review') : undefined }
}
