import './shipyard.css';
import type { ReactNode } from 'react';
import type { Model } from '#scene/model';
import { Portrait } from '../sheet/portrait';
import { Stepper } from './controls';
import { DesignGroups, type Listed, useDesignSearch } from './design-search';

interface Offer extends Listed {
  id: string;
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
  const [searchField, isFound] = useDesignSearch(offers.length);
  return (
    <div className="shipyard">
      {searchField}
      <DesignGroups items={offers.filter(isFound)}>
        {(group) => (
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
        )}
      </DesignGroups>
    </div>
  );
}
