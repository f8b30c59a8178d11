import type { Advice } from '#engine/captain';
import { range } from '#geometry/hex';
import { shipsAt } from '#rules/fc-madness/battle';
import { refuseLaunches } from '#rules/fc-madness/questions/launch';
import { type Launch, readyLaunchers } from '#rules/fc-madness/seekers/launching';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { isPlasma } from '#rules/fc-madness/weapons';
import { enemiesToAttack, targetNames } from './gunnery';

/** From any further off, the target outruns them. */
const RANGES = { plasma: 10, drones: 14 };

export function chooseLaunches(view: FcView, seat: string): Launch[] {
  const battle = view.open;
  const launches: Launch[] = [];
  for (const ship of shipsAt(battle, seat)) {
    for (const { id: weapon, type } of readyLaunchers(battle, ship)) {
      const reach = isPlasma(type) ? RANGES.plasma : RANGES.drones;
      const legal = enemiesToAttack(battle, ship)
        .filter(({ hex }) => range(ship.hex, hex) <= reach)
        .map(({ id: target }) => ({ ship: ship.id, weapon, target }))
        .find((launch) => !refuseLaunches(view, { kind: 'launch', seat }, { launches: [...launches, launch] }));
      if (legal) launches.push(legal);
    }
  }
  return launches;
}

export function launch(view: FcView, { seat }: SeatDecision<'launch'>): Advice {
  const launches = chooseLaunches(view, seat);
  const reason =
    launches.length > 0
      ? `Launch at ${targetNames(view.open, launches)}, which is near enough to be caught.`
      : 'Launch nothing: no enemy is near enough.';
  return { answer: { launches }, reason };
}
