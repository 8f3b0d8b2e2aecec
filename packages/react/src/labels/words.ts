/** A topic's labels in any language, given its English ones. */
export type Words<English> = { readonly [Name in keyof English]: string }
