import type { ReactNode } from 'react'
import { createRoot, type Root } from 'react-dom/client'

/** The element's stylesheet, which tooling/build-element.js writes in. */
declare const STYLES: string

function addStyles(shadow: ShadowRoot, styles: string): void {
  // A strict style-src allows only the first way, and Safari before 16.4 has only the second.
  if (shadow.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(styles)
    shadow.adoptedStyleSheets = [sheet]
  } else {
    shadow.appendChild(document.createElement('style')).textContent = styles
  }
}

/** A custom element that shows components in a shadow root, or what is wrong with its attributes. */
export abstract class ShadowElement extends HTMLElement {
  private readonly container = document.createElement('div')
  private root: Root | undefined
  private isDue = false

  constructor() {
    super()
    const shadow = this.attachShadow({ mode: 'open' })
    addStyles(shadow, STYLES)
    this.container.className = 'ttr-contents'
    shadow.append(this.container)
  }

  /** What the attributes ask for. It throws for a bad one. */
  protected abstract content(): ReactNode

  connectedCallback(): void {
    this.root ??= createRoot(this.container)
    this.update()
  }

  disconnectedCallback(): void {
    this.root?.unmount()
    this.root = undefined
  }

  /** Attributes that are set together, such as a preset and its level, are judged together. */
  attributeChangedCallback(): void {
    this.isDue = true
    queueMicrotask(() => this.updateIfDue())
  }

  protected updateIfDue(): void {
    if (this.isDue) this.update()
  }

  protected fire(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(`tetris-${name}`, { detail, bubbles: true, composed: true }))
  }

  private update(): void {
    this.isDue = false
    try {
      this.root?.render(this.content())
    } catch (error) {
      const message = `<${this.localName}>: ${(error as Error).message}`
      this.root?.render(
        <p className="ttr-refusal" role="alert">
          {message}
        </p>,
      )
      console.error(message)
      this.fire('error', { message })
    }
  }
}

/** A page that loads the file twice keeps the first definition. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element)
}
