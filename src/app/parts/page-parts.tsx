import type { ReactNode } from 'react';
import { addressOf } from '../address';

export function PageHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <header>
      <a href={addressOf()}>← Holotable</a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

interface Card {
  /** The query of the page that it leads to. */
  to: Record<string, string>;
  title: ReactNode;
  summary: ReactNode;
}

export function CardLinks({ cards }: { cards: readonly Card[] }) {
  return (
    <ul className="scenarios">
      {cards.map(({ to, title, summary }) => (
        <li key={addressOf(to)}>
          <a href={addressOf(to)}>
            <strong className="row">{title}</strong>
            <span>{summary}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
