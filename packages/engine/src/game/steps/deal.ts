import { PIECES, type DealtPiece, type Piece } from '../../rules/piece.js'
import type { Draft } from '../state.js'
import { draw } from './random.js'

function drawPiece(game: Draft): DealtPiece {
  const { randomizer, pieces, colors } = game.rules
  const pick = (bound: number): number => draw(game, 'pieceRandom', bound)
  let piece: Piece
  let rotation = 0
  if (randomizer.type === 'bag') {
    const bag = game.drawMemory || PIECES
    const index = pick(bag.length)
    piece = bag[index] as Piece
    game.drawMemory = bag.slice(0, index) + bag.slice(index + 1)
  } else if (randomizer.type === 'reroll') {
    const { order, offsets } = randomizer
    const previous = game.drawMemory
    let index = pick(8)
    if (index === 7 || order[index] === previous) {
      index = (pick(8) + (previous ? offsets[order.indexOf(previous)]! : 0)) % 7
    }
    game.drawMemory = piece = order[index] as Piece
  } else if (randomizer.type === 'picture') {
    const letters = PIECES.replace(/./g, (name) => name.repeat(pieces[name as Piece].length))
    const index = pick(letters.length)
    piece = letters[index] as Piece
    rotation = index - letters.indexOf(piece)
  } else {
    piece = PIECES[pick(7)] as Piece
    if (randomizer.type === 'uniformRotated') rotation = pick(pieces[piece].length)
  }
  return { piece, rotation, color: colors && 1 + pick(colors) }
}

/** The next of the preset queue, or else of the randomiser. A preset piece draws nothing. */
export function deal(game: Draft): DealtPiece {
  const { queue } = game.setup
  if (game.presetDealt === queue.length) return drawPiece(game)
  const { colors } = game.rules
  const index = game.presetDealt++
  return { piece: queue[index] as Piece, rotation: 0, color: colors && 1 + (index % colors) }
}

/** Takes the first preview and deals another behind the rest. */
export function takeNext(game: Draft): DealtPiece {
  const dealt = deal(game)
  const next = game.queue[0]
  if (!next) return dealt
  const queue = game.queue.slice(1)
  queue.push(dealt)
  game.queue = queue
  return next
}
