import { allSeekers, designOf, foesOf, shipOf, weaponOf, workingMounts } from '#rules/fc-madness/battle';
import { type Energy, energy, excess, makeEnergyText, minus, plus, total } from '#rules/fc-madness/energy';
import { refuseUnready, shotsLeft } from '#rules/fc-madness/fire/readiness';
import { fireBill, type Shot } from '#rules/fc-madness/fire/shots';
import { movementCost, topSpeed } from '#rules/fc-madness/movement/speed';
import { loadingBill, readyAfterLoading } from '#rules/fc-madness/power/loading';
import { energyAfterPlot, upkeepOf } from '#rules/fc-madness/power/plot';
import { surcharge } from '#rules/fc-madness/seekers/plasma';
import type { Battle, Plot, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { factsOf, isDroneRack, isPhaser } from '#rules/fc-madness/weapons';
import { bestBy } from '#support/choosing';
import { sequence, unique } from '#support/lists';
import { counted, listed } from '#support/words';
import { afterDeclaring } from './choosing-weapons';
import { fullProfile } from './forecast/firepower';
import { costsByMode } from './odds';

interface Share {
  use: 'move' | 'upkeep' | 'loading' | 'heavy' | 'phasers' | 'reserve';
  /** Follows the amount, as in "16 overloads". */
  label: string;
  amount: Energy;
}

/** Where a turn's energy goes, if every weapon fires. */
export interface Budget {
  shares: Share[];
  /** Below zero, that much of the fight goes unpaid. */
  spare: Energy;
  /** The fastest that pays for it all, if any speed does. */
  speedThatPays: number | undefined;
}

/** What firing everything takes, beyond the capacitor and the overload energy already stored. */
function fightShares(battle: Battle, ship: Ship, { load, modes }: Plot): Share[] {
  const heavy = readyAfterLoading(battle, ship, load).map((mount) => {
    const mode = modes[mount.id] ?? 'standard';
    return { mount, mode, profile: fullProfile(mount, mode), extra: surcharge(battle.tables, mount, mode) };
  });
  const phasers = workingMounts(battle, ship, isPhaser).flatMap((mount) =>
    sequence(shotsLeft(battle, ship, mount)).map(() => fullProfile(mount, 'standard')),
  );
  const costOf = (weapons: typeof heavy) =>
    plus(
      fireBill(
        battle,
        ship,
        weapons.map(({ profile }) => profile),
      ).fromPower,
      total(weapons.map(({ extra }) => extra)),
    );
  const names = heavy
    .filter((weapon) => costOf(heavy.filter(({ mount }) => mount.type === weapon.mount.type)) > 0)
    .map(({ mount, mode }) =>
      mode === 'overload' || mode === 'suicide' ? 'overloads' : `${factsOf(mount.type).name}s`,
    );
  return [
    { use: 'heavy', label: listed(unique(names)), amount: costOf(heavy) },
    { use: 'phasers', label: 'phasers beyond the capacitor', amount: fireBill(battle, ship, phasers).fromPower },
  ];
}

export function budgetOf(battle: Battle, ship: Ship, plot: Plot, reserve = 0): Budget {
  const movement = movementCost(battle, ship, plot.speed, plot.reverse);
  const later: Share[] = [
    ...fightShares(battle, ship, plot),
    { use: 'reserve', label: 'reserve', amount: energy(reserve) },
  ];
  const shares: Share[] = [
    { use: 'move', label: 'to move', amount: movement },
    { use: 'upkeep', label: 'upkeep', amount: upkeepOf(battle, ship, plot) },
    { use: 'loading', label: 'loading', amount: loadingBill(battle, ship, plot.load).total },
    { use: 'loading', label: 'ESG charge', amount: energy(plot.charge ?? 0) },
    ...later,
  ];
  const spare = minus(energyAfterPlot(battle, ship, plot), total(later.map(({ amount }) => amount)));
  const forEngines = plus(spare, movement);
  return {
    shares: shares.filter(({ amount }) => amount > 0),
    spare,
    speedThatPays: forEngines < 0 ? undefined : topSpeed(battle, ship, forEngines, plot.reverse),
  };
}

export function shortfallText({ spare, speedThatPays }: Budget): string | undefined {
  if (spare >= 0) return undefined;
  const remedy = speedThatPays === undefined ? 'No speed leaves enough.' : `Speed ${speedThatPays} leaves enough.`;
  return `${makeEnergyText(-spare)} short of a full volley. ${remedy}`;
}

/** The seekers that are after a ship, or else the drones that the enemy could still launch this turn. */
function seekersText(battle: Battle, ship: Ship): string | undefined {
  const coming = allSeekers(battle).filter(({ target }) => target === ship.id);
  if (coming.length > 0) return `the ${counted(coming.length, 'seeker')} coming`;
  const racks = foesOf(battle, ship.side).flatMap((enemy) =>
    workingMounts(battle, enemy, isDroneRack).filter(
      (rack) => shotsLeft(battle, enemy, rack) > 0 && weaponOf(enemy, rack.id).ammunition > 0,
    ),
  );
  return racks.length > 0 ? `the ${counted(racks.length, 'drone')} that may yet be launched` : undefined;
}

/** What one ship's shots would leave it to stop seekers with, and whether they eat into its reserve. */
export function leftoverOf(view: FcView, ship: Ship, shots: readonly Shot[], reserve = 0) {
  const { open } = afterDeclaring(view, shots);
  const fired = shipOf(open, ship.id);
  const unfired = designOf(open, fired).weapons.filter(
    (mount) => isPhaser(mount.type) && !refuseUnready(open, fired, mount),
  );
  const dearest = bestBy(costsByMode(view, ship, shots), ({ cost }) => cost);
  const least = dearest ? excess(ship.energy, dearest.cost) : fired.energy;
  const atWorst = dearest && least < fired.energy ? ` (${makeEnergyText(least)} if ${dearest.mode})` : '';
  const seekers = seekersText(view.open, ship);
  const text = [
    `Leaves ${makeEnergyText(fired.energy)} energy${atWorst}`,
    `, ${makeEnergyText(fired.capacitor)} in the capacitor and ${counted(unfired.length, 'phaser')} unfired`,
    seekers ? ` for ${seekers}.` : '.',
    least < reserve ? ` That is less than your reserve of ${reserve}.` : '',
  ].join('');
  const isBare = seekers !== undefined && least < 1 && (unfired.length === 0 || fired.capacitor === 0);
  return { text, isWarning: isBare || least < reserve };
}
