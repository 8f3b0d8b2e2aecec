declare module 'virtual:component-docs' {
  const docs: Record<string, import('./read-docs.ts').ComponentDocs>
  export default docs
}
