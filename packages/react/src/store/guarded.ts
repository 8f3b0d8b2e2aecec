/** Runs a host's code. What it throws is reported as uncaught, and the game goes on. */
export function guarded(run: () => void): void {
  try {
    run()
  } catch (error) {
    if (typeof reportError === 'function') reportError(error)
    else console.error(error)
  }
}
