import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import type { Mount } from '#rules/fc-madness/design';
import { fieldPoints } from '#rules/fc-madness/esg/bursts';
import { modifiersFor } from '#rules/fc-madness/fire/aim';
import { pulsesOf } from '#rules/fc-madness/fire/direct-fire';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { declaredShot, possibleModes } from '#rules/fc-madness/fire/shots';
import { gunOf } from '#rules/fc-madness/guns';
import { chargesFor } from '#rules/fc-madness/seekers/fighters';
import { freeGuidance } from '#rules/fc-madness/seekers/launching';
import { plasmaWarhead } from '#rules/fc-madness/seekers/payloads';
import type { Tables } from '#rules/fc-madness/tables';
import { factsOf, isEsg, isPhaser, isPlasma, SHOTGUN_TORPEDO } from '#rules/fc-madness/weapons';
import { groupBy, sum, unique } from '#support/lists';
import { listed, percent, signed } from '#support/words';
import { type Aim, chooseWeapons } from './choosing-weapons';
import { type Prospect, prospects } from './odds';

function effectText(tables: Tables, { type }: Mount, { shot }: Prospect): string {
  if (!shot) return 'held back';
  const { profile, chance, most, average, varies } = shot;
  if (isEsg(type)) return `${most} damage for certain`;
  if (pulsesOf(tables, profile) > 1 && most > 0)
    return `mean damage ${average.toFixed(1)} over ${pulsesOf(tables, profile)} pulses`;
  if (gunOf(tables, type).damageByDie)
    return `mean damage ${average.toFixed(1)}${profile.type === type ? '' : ` as ${factsOf(profile.type).name}`}`;
  return most > 0 ? `${percent(chance)} to hit for ${varies ? 'up to ' : ''}${most} damage` : 'cannot hit';
}

/** What each weapon of one sort would do: those that are chosen, or else all that could be. */
export function promiseOf(aim: Aim, shots: readonly Shot[], sort: readonly Mount[]): string {
  const among = (all: readonly Shot[]) =>
    sort.filter(({ id }) => all.some(({ weapon, target }) => weapon === id && target === aim.target.id));
  const supposed = among(shots).length > 0 ? shots : chooseWeapons(aim, shots, sort, true);
  const mounts = among(supposed);
  const screens = supposed
    .filter(({ weapon }) => mounts.some(({ id }) => id === weapon))
    .map((shot) => declaredShot(aim.view, shot).profile)
    .filter((profile) => profile.screens);
  if (screens.length > 0) {
    const points = sum(screens.map(({ charge }) => fieldPoints(aim.view.open.tables, charge)));
    return `cancels ${points} damage from its hellbores, which then cannot miss`;
  }
  const effects = mounts.flatMap((mount) =>
    prospects(aim, supposed, mount).map((prospect) => ({
      mode: prospect.supposing,
      text: effectText(aim.view.open.tables, mount, prospect),
    })),
  );
  const promise = groupBy(effects, ({ mode }) => mode ?? '')
    .map(
      (group) =>
        `${listed(unique(group.map(({ text }) => text)), 'or')}${group[0]?.mode ? ` if ${group[0].mode}` : ''}`,
    )
    .join(' · ');
  const charges = sort[0] ? chargesFor(sort[0], range(aim.ship.hex, aim.target.hex)) : 0;
  return promise && charges > 1 ? `${promise}, using ${charges} charges` : promise;
}

/** What a launcher of one sort would do. */
export function launchPromiseOf({ view, ship, target }: Aim, [mount]: readonly Mount[]): string {
  const battle = view.open;
  if (!mount || !isPlasma(mount.type)) return `can guide ${freeGuidance(battle, ship)}`;
  const hexes = range(ship.hex, target.hex);
  const warhead = plasmaWarhead(battle.tables, mount.type, hexes);
  const [mode, otherMode] = possibleModes(view, ship.id, mount);
  if (otherMode) return `launch, ${warhead} at this range if seeking`;
  if (mode === 'shotgun') return `launch, ${plasmaWarhead(battle.tables, SHOTGUN_TORPEDO, hexes)} each at this range`;
  return `launch, ${mode === 'enveloping' ? `${warhead * 2} over six shields` : warhead} at this range`;
}

/** The commonest reasons, short enough to share a line. */
const HINDRANCES: Partial<Record<string, string>> = {
  'fc-madness/arcs': 'out of arc',
  'fc-madness/weapon-delay': 'already used',
  'fc-madness/damage-allocation': 'destroyed',
};

/** Why some weapons of a sort cannot be used, such as "#3 and #4 out of arc". */
export function hindrancesOf(sort: readonly Mount[], refuse: (mount: Mount) => Refusal | undefined): string[] {
  const refused = sort.flatMap((mount) => {
    const refusal = refuse(mount);
    return refusal
      ? {
          id: isPhaser(mount.type) ? `#${mount.id}` : mount.id,
          brief: HINDRANCES[refusal.rule],
          reason: refusal.reason,
        }
      : [];
  });
  return groupBy(refused, ({ brief, reason }) => brief ?? reason).flatMap((alike) =>
    alike.slice(0, 1).map(({ brief, reason }) => (brief ? `${listed(alike.map(({ id }) => id))} ${brief}` : reason)),
  );
}

/** What the target and the ground between add to the dice of a volley, such as "To the die: +1 for stealth". */
export function shiftsOf({ view, ship, target }: Aim, shots: readonly Shot[]): string {
  const rolled = shots.map((shot) => declaredShot(view, shot).profile).filter(({ type }) => !isEsg(type));
  const shifts = rolled.flatMap(({ type }) => modifiersFor(view.open, ship, target, { type }, 0));
  const named = unique(shifts.map(({ amount, reason }) => `${signed(amount)} for ${reason}`));
  return named.length > 0 ? `To the die: ${named.join(', ')}` : '';
}
