import { useState, type ReactElement } from 'react'
import { FileButton } from '../controls/FileButton.js'
import { Icon } from '../controls/Icon.js'
import { Notice } from '../controls/Notice.js'
import { saveFile } from '../controls/save-file.js'
import { useText } from '../text/text.js'
import { exportResults, importResults, type Imported } from './results-file.js'

/** Export and Import, and what came of the latter. */
export function ExportImport({ onImport }: { readonly onImport: () => void }): ReactElement {
  const { results, storage } = useText()
  const [{ imported, error }, setOutcome] = useState<{ imported?: Imported; error?: unknown }>({})

  function save(): void {
    const day = new Date().toISOString().slice(0, 10)
    saveFile(`tetris-results-${day}.json`, exportResults(), 'application/json')
  }

  async function open(file: File): Promise<void> {
    try {
      setOutcome({ imported: await importResults(file) })
      onImport()
    } catch (refusal) {
      setOutcome({ error: refusal })
    }
  }

  return (
    <>
      <button className="button" onClick={save}>
        <Icon name="download" />
        {results.export}
      </button>
      <FileButton label={results.import} onFile={open} />
      {imported && (
        <p className="offer" role="status">
          {results.imported(imported.games, imported.bests)}
        </p>
      )}
      {imported?.problem && <Notice>{storage[imported.problem.code]}</Notice>}
      {error !== undefined && <Notice cause={error}>{results.unreadable}</Notice>}
    </>
  )
}
