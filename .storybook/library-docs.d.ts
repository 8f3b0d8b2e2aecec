declare module 'virtual:library-docs' {
  const docs: Record<string, import('./read-docs.ts').ExportDocs>
  export default docs
  /** What every public entry exports, by name. */
  export const library: Record<string, unknown>
}
