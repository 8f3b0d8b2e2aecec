import { TetrisError } from '@tetris/engine'
import type { FumenPage } from '@tetris/engine/fumen'
import { forwardRef, useMemo, useState } from 'react'
import type { KeyboardEvent, ReactElement } from 'react'
import { useStateFor } from '../context/use-state-for.js'
import { attempt } from '../forms/attempt.js'
import { Button } from '../forms/Button.js'
import { Refusal } from '../forms/Refusal.js'
import { english } from '../labels/topics/fumen.js'
import { Frame } from '../root/Frame.js'
import { useResolvedSettings, type PresentationProps } from '../root/presentation.js'
import { BoardView } from '../view/BoardView.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import type { ThemeProps } from '../view/Themed.js'
import { noteOf, readDiagram, type Diagram } from './diagram.js'
import { PageGame } from './PageGame.js'
import { Pager } from './Pager.js'
import { QuizStrip } from './QuizStrip.js'

/** The props of `<FumenViewer>`. */
export interface FumenViewerProps
  extends ThemeProps, Pick<PresentationProps, 'labels'>, Omit<DivProps, 'children'> {
  /** A fumen, bare or in its link. If it cannot be read, a message stands in the diagram's place. */
  readonly fumen: string
  /** The page to show, from 0. With this, pages turn only as `onPageChange` changes it. */
  readonly page?: number
  /** The page to show first, from 0, where `page` is not given. */
  readonly defaultPage?: number
  /** Called with the page that the reader asks for. */
  readonly onPageChange?: (page: number) => void
  /** Offers "Play from here"; true by default. */
  readonly playable?: boolean
}

interface PageProps {
  readonly diagram: Diagram
  readonly index: number
  readonly turnTo: (index: number) => void
  readonly look: ThemeProps
}

function Page({ diagram, index, turnTo, look }: PageProps): ReactElement {
  const { pages, height, longestNote, hasQuiz } = diagram
  const page = pages[index]!
  return (
    <>
      {hasQuiz && <QuizStrip page={page} />}
      <BoardView {...look} rows={page.board} active={page.piece} height={height} />
      {pages.length > 1 && <Pager index={index} count={pages.length} turnTo={turnTo} />}
      {longestNote && (
        <div className="ttr-fumen-note" data-longest={longestNote}>
          <span className="ttr-fumen-text" aria-live="polite">
            {noteOf(page)}
          </span>
        </div>
      )}
    </>
  )
}

/** The page that a key asks for, if it is one of ours. */
function pageForKey(event: KeyboardEvent, index: number, count: number): number | undefined {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined
  const pages = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }
  return pages[event.key as keyof typeof pages]
}

/**
 * The pages of a fumen, with their comments, turned by button or by the arrow keys. It needs
 * `@tetris/react/fumen.css` as well as `styles.css`.
 *
 * @example
 * <FumenViewer fumen="v115@vhFRQJUGJKJJvMJTNJGBJ" />
 */
export const FumenViewer: DivComponent<FumenViewerProps> = /* @__PURE__ */ forwardRef(
  function FumenViewer(
    {
      fumen,
      page,
      defaultPage = 0,
      onPageChange,
      playable = true,
      labels,
      theme = 'auto',
      skin,
      patterns,
      onKeyDown,
      ...props
    }: FumenViewerProps,
    ref,
  ) {
    const diagram = useMemo(() => attempt(() => readDiagram(fumen)), [fumen])
    const settings = useResolvedSettings({ labels }, [])
    const words = { ...english, ...settings.labels }
    const [turned, setTurned] = useStateFor<number>(fumen)
    const [playedPage, setPlayedPage] = useState<FumenPage>()

    const pages = diagram instanceof TetrisError ? [] : diagram.pages
    const within = (wanted: number): number =>
      Math.max(0, Math.min(Math.trunc(wanted) || 0, pages.length - 1))
    const index = within(page ?? turned ?? defaultPage)
    if (playedPage && playedPage !== pages[index]) setPlayedPage(undefined)
    const look = { theme, skin, patterns }

    function turnTo(wanted: number): void {
      if (within(wanted) === index) return
      setTurned(within(wanted))
      onPageChange?.(within(wanted))
    }

    function turnByKey(event: KeyboardEvent<HTMLDivElement>): void {
      onKeyDown?.(event)
      const wanted = pageForKey(event, index, pages.length)
      if (wanted === undefined || playedPage || pages.length < 2) return
      event.preventDefault()
      turnTo(wanted)
    }

    return (
      <Frame
        aria-label={words.diagram}
        tabIndex={pages.length > 1 && !playedPage ? 0 : undefined}
        {...props}
        {...look}
        ref={ref}
        settings={settings}
        classes="ttr-fumen"
        data-playing={playedPage && ''}
        onKeyDown={turnByKey}
      >
        {diagram instanceof TetrisError ? (
          <Refusal what={words.unreadableDiagram} cause={diagram.message} />
        ) : playedPage ? (
          <PageGame {...look} labels={labels} page={playedPage} />
        ) : (
          <Page diagram={diagram} index={index} turnTo={turnTo} look={look} />
        )}
        {playable && pages.length > 0 && (
          <Button onClick={() => setPlayedPage(playedPage ? undefined : pages[index])}>
            {playedPage ? words.backToDiagram : words.playPage}
          </Button>
        )}
      </Frame>
    )
  },
)
