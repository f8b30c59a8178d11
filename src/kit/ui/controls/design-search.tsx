import './shipyard.css';
import { type ReactNode, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { groupBy } from '#support/lists';
import { titleOfId } from '#support/words';

/** A shorter list is quicker to read than to search. */
const WORTH_A_SEARCH = 10;

export interface Listed {
  name: string;
  /** The fleet or the like that it is listed under. */
  group: string;
}

/** Without letter case or accents. */
const plain = (text: string) => text.toLocaleLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');

/** A field to search so many designs by, and a filter that follows it. */
export function useDesignSearch(count: number): [field: ReactNode, isFound: (item: Listed) => boolean] {
  const [search, setSearch] = useState('');
  const words = plain(search).split(/\s+/);
  const field = (count > WORTH_A_SEARCH || search !== '') && (
    <TextField className="design-search" aria-label="Search the designs" value={search} onChange={setSearch}>
      <Input placeholder="Search by name or fleet" />
    </TextField>
  );
  return [field, ({ name, group }) => words.every((word) => plain(`${group} ${name}`).includes(word))];
}

interface Props<Item> {
  items: readonly Item[];
  children(group: Item[]): ReactNode;
}

/** Each group under its heading. */
export function DesignGroups<Item extends Listed>({ items, children }: Props<Item>) {
  if (items.length === 0) return <p className="quiet">No design matches.</p>;
  return groupBy(items, ({ group }) => group).map((group) => (
    <section key={group[0]?.group} className="design-group">
      {group[0]?.group && <h3>{titleOfId(group[0].group)}</h3>}
      {children(group)}
    </section>
  ));
}
