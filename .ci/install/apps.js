import { join } from 'node:path'
import { pack, run, step } from './commands.js'
import { reactPackages } from './consumer.js'
import { createNextSite, NEXT_PACKAGES, playNextSite } from './next-site.js'
import { createViteSite, playViteSite } from './vite-site.js'

export async function tryRoute(scratch) {
  const tarballs = (await step('pack', () => pack(scratch))).slice(0, 2)
  for (const version of ['18', '19']) {
    await step(`Vite, React ${version}`, async () => {
      const name = `vite-react-${version}`
      const folder = await createViteSite(scratch, name)
      await run(folder, 'npm', ['install', ...tarballs, ...reactPackages(version)])
      await playViteSite(folder, name)
    })
  }
  await step('Next.js App Router', async () => {
    const folder = createNextSite(join(scratch, 'next'))
    await run(folder, 'npm', ['install', ...tarballs, ...NEXT_PACKAGES, 'react@19', 'react-dom@19'])
    await playNextSite(folder, 'next')
  })
}
