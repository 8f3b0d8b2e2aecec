// Compiles to the empty declaration file that types the `styles.css` entry, without which
// TypeScript refuses the import.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {}
