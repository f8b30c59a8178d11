import type { ReactNode } from 'react';
import { Dialog, Heading } from 'react-aria-components';
import type { WeaponCard } from '#kit/weapon-card';
import { CardLink } from '../panel/rule-link';
import { Explained } from '../terms/terms';
import { RuleTableView } from './rule-table';

interface Props {
  /** Called only once it is opened. */
  card(): WeaponCard;
  children?: ReactNode;
}

function Card({ card }: Props) {
  const { name, about, table, column, note } = card();
  return (
    <Dialog className="rule-card">
      <Heading slot="title">{name}</Heading>
      <p>
        <Explained>{about}</Explained>
      </p>
      <RuleTableView table={table} column={column} />
      {note && <p className="quiet">{note}</p>}
    </Dialog>
  );
}

/** A weapon's name, which opens its table with the present range marked. */
export function WeaponLink({ card, children }: Props) {
  return (
    <CardLink className="weapon-link" card={<Card card={card} />}>
      {children}
    </CardLink>
  );
}
