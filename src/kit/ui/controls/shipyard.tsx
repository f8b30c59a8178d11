import './shipyard.css';
import { type ReactNode, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import type { Model } from '#scene/model';
import { groupBy } from '#support/lists';
import { capitalised } from '#support/words';
import { Portrait } from '../sheet/portrait';
import { Stepper } from './controls';

/** A shorter list is quicker to read than to search. */
const WORTH_A_SEARCH = 10;

export interface Offer {
  id: string;
  name: string;
  /** The fleet or the like that it is listed under. */
  group: string;
  model: Model;
  /** Its name and points, with whatever opens its particulars. */
  face: ReactNode;
}

interface Props {
  offers: readonly Offer[];
  /** A design's id for each unit that has been picked. */
  picked: readonly string[];
  most: number;
  onChange(design: string, count: number): void;
}

/** Designs to pick a force from, each with how many are taken. */
export function Shipyard({ offers, picked, most, onChange }: Props) {
  const [search, setSearch] = useState('');
  const words = search.toLocaleLowerCase().split(/\s+/);
  const found = offers.filter(({ name, group }) =>
    words.every((word) => `${group} ${name}`.toLocaleLowerCase().includes(word)),
  );
  const groups = groupBy(found, ({ group }) => group);
  return (
    <div className="shipyard">
      {offers.length > WORTH_A_SEARCH && (
        <TextField aria-label="Search the designs" value={search} onChange={setSearch}>
          <Input placeholder="Search by name or fleet" />
        </TextField>
      )}
      {found.length === 0 && <p className="quiet">No design matches.</p>}
      {groups.map((group) => (
        <section key={group[0]?.group}>
          {offers.length > group.length && <h3>{capitalised(group[0]?.group ?? '')}</h3>}
          <ul>
            {group.map(({ id, name, model, face }) => (
              <li key={id}>
                <Portrait model={model} size={34} />
                {face}
                <Stepper
                  label={name}
                  value={picked.filter((each) => each === id).length}
                  most={most}
                  onChange={(count) => onChange(id, count)}
                />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
