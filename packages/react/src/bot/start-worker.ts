// Jest cannot parse `import.meta`, so this stands in a file of its own, which a site can map away.

/** Throws where there are no workers, or the page may not start this one. */
export function startWorker(): Worker {
  // Bundlers look for exactly this expression.
  return new Worker(new URL('./attack-worker.js', import.meta.url), { type: 'module' })
}
