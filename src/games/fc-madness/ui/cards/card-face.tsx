import './cards.css';
import type { ReactNode } from 'react';
import { type CardSort, SORT_NAMES } from '#rules/fc-madness/cards/deck';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { sequence } from '#support/lists';

/** Without a sort, it lies face down. */
export function CardFace({ sort, children }: { sort?: CardSort; children?: ReactNode }) {
  return (
    <span className="command-card" data-sort={sort}>
      <b>{sort ? SORT_NAMES[sort] : 'Card'}</b>
      {children}
    </span>
  );
}

/** Face up only where the view holds the owner's secrets. */
export function Hand({ view, ship }: { view: FcView; ship: Ship }) {
  const known = view.secrets[ship.side]?.hands[ship.id];
  return (
    <span className="hand">
      {sequence(ship.cards).map((place) => (
        <CardFace key={place} sort={known?.[place]} />
      ))}
      {ship.boons.lent && <CardFace sort={ship.boons.lent}>lent</CardFace>}
    </span>
  );
}
