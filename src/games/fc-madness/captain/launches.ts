import type { Advice } from '#engine/captain';
import { range } from '#geometry/hex';
import { craftAt } from '#rules/fc-madness/battle';
import { refuseLaunches } from '#rules/fc-madness/questions/launch';
import { type Launch, readyLaunchers } from '#rules/fc-madness/seekers/launching';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { isPlasma } from '#rules/fc-madness/weapons';
import { chooseFlights, flightPurpose } from './fighters';
import { enemiesToAttack, targetNames } from './gunnery';
import type { Style } from './style';

export function chooseLaunches(view: FcView, seat: string, style: Style): Launch[] {
  const battle = view.open;
  const launches: Launch[] = [];
  for (const ship of craftAt(battle, seat)) {
    for (const { id: weapon, type } of readyLaunchers(battle, ship)) {
      const reach = isPlasma(type) ? style.plasmaRange : style.droneRange;
      const legal = enemiesToAttack(battle, ship)
        .filter(({ hex }) => range(ship.hex, hex) <= reach)
        .map(({ id: target }) => ({ ship: ship.id, weapon, target }))
        .find((launch) => !refuseLaunches(view, { kind: 'launch', seat }, { launches: [...launches, launch] }));
      if (legal) launches.push(legal);
    }
  }
  return launches;
}

export function launch(view: FcView, { seat }: SeatDecision<'launch'>, style: Style): Advice {
  const launches = chooseLaunches(view, seat, style);
  const purpose = flightPurpose(view, seat);
  if (purpose)
    return { answer: { launches, ...chooseFlights(view, seat) }, reason: `Now is the moment to ${purpose}.` };
  const reason =
    launches.length > 0
      ? `Launch at ${targetNames(view.open, launches)}, which is near enough to be caught.`
      : 'Launch nothing: no enemy is near enough.';
  return { answer: { launches }, reason };
}
