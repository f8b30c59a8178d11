import { idFrom, unusedId } from '#support/ids';
import type { Data } from './shape';
import { gistOf } from './spelling';

const nameOf = ({ name }: Data) =>
  String(name ?? '')
    .trim()
    .toLowerCase();

const fleetOf = ({ fleet, army }: Data) => gistOf(String(fleet ?? army ?? ''));

/** Two fleets may each have a Heavy cruiser. */
export const isNamesake = (one: Data, other: Data): boolean =>
  nameOf(one) === nameOf(other) && fleetOf(one) === fleetOf(other);

/** Whether its id is only what its name gives, and so says nothing of which unit it is. */
export const goesByName = (design: Data): boolean =>
  new RegExp(`^${idFrom(nameOf(design))}(-\\d+)?$`).test(String(design.id));

export const withIdByName = (design: Data, taken: readonly unknown[]): Data => ({
  ...design,
  id: unusedId(idFrom(nameOf(design)), taken),
});
