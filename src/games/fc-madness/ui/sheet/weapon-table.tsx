import { useContext } from 'react';
import { Dialog, Heading } from 'react-aria-components';
import { tablesOfWeapon } from '#games/fc-madness/rule-tables';
import { meaningOf } from '#kit/glossary';
import { RuleTableView } from '#kit/ui/sheet/rule-table.tsx';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import { type Mount, mountName } from '#rules/fc-madness/design';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import { bandOf } from '#rules/fc-madness/tables';
import { factsOf } from '#rules/fc-madness/weapons';
import { capitalised } from '#support/words';

export interface WeaponTableProps {
  battle: Battle;
  ship: Ship;
  mount: Mount;
  target: Ship | Seeker | undefined;
}

/** What a weapon is, and its table with the range to the target marked. */
export function WeaponTable({ battle, ship, mount, target }: WeaponTableProps) {
  const glossary = useContext(GlossaryContext);
  const { name, family } = factsOf(mount.type);
  const range = target && sightingOf(ship, target).range;
  const tables = tablesOfWeapon(battle.tables, mount.type);
  const isOutOfReach = tables.every(({ bands }) => bands && bandOf(bands, range ?? 0) < 0);
  return (
    <Dialog className="rule-card">
      <Heading slot="title">{capitalised(mountName(mount))}</Heading>
      <p>{meaningOf(glossary, name) ?? (family !== 'heavy' && meaningOf(glossary, family))}</p>
      {tables.map(({ bands, ...table }) => (
        <RuleTableView
          key={table.id}
          table={table}
          column={bands && range !== undefined ? bandOf(bands, range) + 1 : undefined}
        />
      ))}
      {target && (
        <p className="quiet">
          {target.name} is at range {range}
          {tables.length > 0 && isOutOfReach && ', beyond its reach'}.
        </p>
      )}
    </Dialog>
  );
}
