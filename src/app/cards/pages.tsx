import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { sequence } from '#support/lists';

/** From a little over full size down to the smallest that can be read. */
const ZOOMS = sequence(12).map((step) => 1.25 - step * 0.05);
/** Pages are parted at a larger size than the smallest, which leaves room for rows that wrap differently afterwards. */
const ZOOM_TO_PART_AT = 0.8;

interface Heading {
  title: string;
  note: string;
}

/** Where in the blocks each page would start. The first child is the heading, which every page repeats. */
function startsOfPages(content: HTMLElement, height: number): number[] {
  content.style.zoom = String(ZOOM_TO_PART_AT);
  const [, ...blocks] = [...content.children].map((block) => block.getBoundingClientRect());
  let top = blocks[0]?.top ?? 0;
  const room = height - (top - content.getBoundingClientRect().top);
  const starts = [0];
  for (const [index, block] of blocks.entries()) {
    if (index === 0 || block.bottom - top <= room) continue;
    starts.push(index);
    top = block.top;
  }
  return starts;
}

interface PageProps extends Heading {
  children: ReactNode;
  onOverflow?(starts: number[]): void;
}

/** Its box is the part that A4 and Letter have in common, and its content is as large as fits. */
export function Page({ title, note, children, onOverflow }: PageProps) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [inner, page] = [content.current, content.current?.parentElement];
    if (!inner || !page) return;
    const height = Number.parseFloat(getComputedStyle(page).minHeight);
    for (const zoom of ZOOMS) {
      inner.style.zoom = String(zoom);
      if (page.offsetHeight <= Math.ceil(height)) return;
    }
    onOverflow?.(startsOfPages(inner, height));
  });
  return (
    <div className="sheet-of-paper">
      <article className="paper-page">
        <div ref={content}>
          <h2>
            {title} <small>{note}</small>
          </h2>
          {children}
        </div>
      </article>
    </div>
  );
}

/** One page if the blocks fit it, or else as many as they need. No block is cut. */
export function Pages({ title, note, blocks }: Heading & { blocks: readonly ReactElement[] }) {
  const [starts, setStarts] = useState<number[]>();
  if (!starts) {
    return (
      <Page title={title} note={note} onOverflow={setStarts}>
        {blocks}
      </Page>
    );
  }
  return starts.map((start, page) => (
    <Page key={start} title={title} note={`${note} · page ${page + 1} of ${starts.length}`}>
      {blocks.slice(start, starts[page + 1])}
    </Page>
  ));
}
