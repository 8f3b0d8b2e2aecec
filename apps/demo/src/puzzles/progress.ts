import type { StorageProblem } from '@tetris/react'
import * as v from 'valibot'
import { readStored, STORAGE_KEY, writeStored, type Format } from '../storage/stored.js'

const KEY = `${STORAGE_KEY}:puzzles`
const MOST_PUZZLES = 1000

/** Puzzles by their ids. One that this release lacks is kept, for the release that has it. */
export const solvedSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(40))),
  v.maxLength(MOST_PUZZLES),
)

const FORMAT: Format<{ solved: string[] }> = {
  version: 1,
  schema: v.strictObject({ solved: solvedSchema }),
}

export function readSolved(): string[] {
  return readStored(KEY, FORMAT).fields?.solved ?? []
}

/** Adds to what is stored now, which another tab may have added to. */
export function keepSolved(ids: readonly string[]): StorageProblem | undefined {
  const solved = [...new Set([...readSolved(), ...ids])]
  return writeStored(KEY, FORMAT, { solved: solved.slice(0, MOST_PUZZLES) })
}
