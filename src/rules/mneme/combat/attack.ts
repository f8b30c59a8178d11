import { oddsOfDie, oddsOfTotal } from '#engine/odds';
import { sequence, sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { counted } from '#support/words';
import { isActive, shipOf } from '../battle';
import { skillOf, stationOf } from '../crew';
import { armourOf, isWorking, redLineGain } from '../damage/systems';
import { GUNS, type Gun } from '../design';
import { WEAPON_NAMES } from '../names';
import { ballisticDms, lockDms } from '../sensors';
import type { Attack, Battle, Modifier, Ship, ShipId, Task } from '../state';
import type { Tables } from '../tables';
import { aidDms, dm, meanOver, noteEffort, rollTask, totalOf, UNOPPOSED } from '../tasks';
import type { MnemeTransaction } from '../types';

const RADIOACTIVE: readonly Attack['weapon'][] = [
  'particle-beam',
  'particle-bay',
  'fusion-gun',
  'meson-gun',
  'nuclear',
];
const MEAN_OF_A_DIE = 3.5;

const isGun = (weapon: Attack['weapon']): weapon is Gun => (GUNS as readonly string[]).includes(weapon);
const gunOf = ({ tables }: Battle, { weapon }: Attack) => (isGun(weapon) ? tables.guns[weapon] : undefined);
export const isBeam = (battle: Battle, attack: Attack) => gunOf(battle, attack)?.isBeam ?? false;

function ruleOf({ weapon, group }: Attack) {
  if (group) return 'mneme/group-attack';
  return isGun(weapon) ? 'mneme/direct-attack' : 'mneme/missiles';
}

/** mneme/mac: the highest column that is reached. */
export function macOf({ tables }: Battle, count: number): Tables['mac'][number] {
  return tables.mac.findLast(({ attacks }) => count >= attacks) ?? { attacks: 1, dm: 0, dice: 0, points: 0 };
}

/** What the rest of the ship does for an attack. An attack run helps only with what is fired in its round. */
export function supportDms(battle: Battle, ship: Ship, target: Ship, firedIn = battle.round): Modifier[] {
  const { attackRun, painted } = ship.stance;
  const lock = lockDms(battle, ship, target);
  const isLinedUp = attackRun?.target === target.id && firedIn === battle.round;
  return [
    ...(lock.length > 0 ? lock : dm('sensor targeting', painted === target.id, 'mneme/sensors')),
    ...dm('attack run', isLinedUp && attackRun.bonus, 'mneme/pilot-actions'),
    ...dm('bridge out', !isWorking(battle, ship, 'bridge') && -2, 'mneme/component-damage'),
  ];
}

export const macDms = (battle: Battle, count: number) => dm(`MAC of ${count}`, macOf(battle, count).dm, 'mneme/mac');

function attackDms(battle: Battle, attack: Attack): Modifier[] {
  return [
    ...attack.dms,
    ...macDms(battle, attack.count),
    ...ballisticDms(shipOf(battle, attack.target)),
    ...aidDms(battle),
  ];
}

/** mneme/sensors: the attacker's skill, and a lock, which counts against every defence. */
export function operatorDms(
  battle: Battle,
  { attacker, role, target }: Attack,
  label: string,
  rule: Modifier['rule'],
): Modifier[] {
  const ship = shipOf(battle, attacker);
  return [...dm(label, skillOf(stationOf(ship, role)), rule), ...lockDms(battle, ship, shipOf(battle, target))];
}

/** mneme/dodge. mneme/gunner-dm: what a dodging pilot's target number rises by. */
export function gunnerDms(battle: Battle, attack: Attack): Modifier[] {
  if (!battle.houseRules.bareGunnerDm) return attackDms(battle, attack).filter(({ value }) => value !== 0);
  return operatorDms(battle, attack, 'Gunnery', 'mneme/gunner-dm');
}

/** mneme/unopposed: the roll for an attack that nobody dodges. */
export function attackTask(battle: Battle, attack: Attack): Task {
  const target = shipOf(battle, attack.target);
  return {
    ship: attack.attacker,
    role: attack.role,
    skill: 'Gunnery',
    purpose: `${counted(attack.count, WEAPON_NAMES[attack.weapon])} at ${target.name}`,
    rule: ruleOf(attack),
    dms: attackDms(battle, attack),
    difficulty: UNOPPOSED,
    against: dm('evasion', target.stance.evasion, 'mneme/evade'),
    mayReroll: stationOf(shipOf(battle, attack.attacker), attack.role).isInspired,
  };
}

/** The mean of something that depends on the Effect of an attack that nobody dodges. A group's roll has been made. */
export function meanOverAttack(battle: Battle, attack: Attack, worth: (effect: number) => number): number {
  return attack.group ? worth(1) : meanOver(attackTask(battle, attack), worth);
}

/** mneme/missiles: ramming multiplies the dice. mneme/group-attack has no MAC damage. */
function diceOf(battle: Battle, { attacker, weapon, ram, count, group }: Attack): { weapon: number; mac: number } {
  const dice = isGun(weapon)
    ? battle.tables.guns[weapon].dice + redLineGain(battle, shipOf(battle, attacker), weapon)
    : battle.tables.missiles[weapon].dice * (ram + 1);
  return { weapon: dice, mac: group ? 0 : macOf(battle, count).dice };
}

function armourAgainst(battle: Battle, attack: Attack): number {
  return gunOf(battle, attack)?.ignoresArmour ? 0 : armourOf(battle, shipOf(battle, attack.target));
}

/** mneme/several-defences: the widest margin by which the attack beat any of them. */
function bestEffect({ defences }: Attack, effect: number): number {
  return defences.length > 1 ? Math.max(effect, ...defences.map((each) => -each)) : effect;
}

/** mneme/direct-attack: one weapon's dice, the Effect and the MAC extra, less sand and armour. */
function damageTerms(battle: Battle, attack: Attack, rolled: { weapon: number; mac: number }, effect: number) {
  const rule = ruleOf(attack);
  const extras = [
    ...dm('Effect', bestEffect(attack, effect), 'mneme/task-roll'),
    ...dm('MAC', rolled.mac + macOf(battle, attack.count).points, 'mneme/mac'),
  ];
  const terms = [
    // A weapon with no dice does one point.
    ...dm(WEAPON_NAMES[attack.weapon], rolled.weapon || 1, rule),
    ...(attack.group ? [] : extras),
    ...dm('sand', -attack.sand, 'mneme/cast-sand'),
    ...dm('armour', -armourAgainst(battle, attack), rule),
  ];
  return { terms, points: Math.max(0, totalOf(terms)) };
}

/** With average damage dice. For advice; no ruling uses it. */
export function typicalDamage(battle: Battle, attack: Attack, effect: number): number {
  const { weapon, mac } = diceOf(battle, attack);
  const rolled = { weapon: weapon * MEAN_OF_A_DIE, mac: mac * MEAN_OF_A_DIE };
  return effect > 0 ? damageTerms(battle, attack, rolled, effect).points : 0;
}

/** If nobody reacts, over every fall of the dice. For display. */
export function meanDamage(battle: Battle, attack: Attack): number {
  const { weapon, mac } = diceOf(battle, attack);
  const odds = oddsOfTotal(sequence(weapon + mac).map(() => oddsOfDie((face) => face)));
  // The other terms are the same whatever the dice show, so they are read off a roll of all 1s.
  const ofHit = (effect: number) => {
    const besideDice = totalOf(damageTerms(battle, attack, { weapon, mac }, effect).terms) - weapon - mac;
    return sum(odds.map((chance, total) => chance * Math.max(0, total + besideDice)));
  };
  const means = new Map<number, number>();
  return meanOverAttack(battle, attack, (effect) => (effect > 0 ? getOrCreate(means, effect, () => ofHit(effect)) : 0));
}

/** As `meanDamage`, but with average damage dice. For advice. */
export function expectedDamage(battle: Battle, attack: Attack): number {
  return meanOverAttack(battle, attack, (effect) => typicalDamage(battle, attack, effect));
}

export function declareAttack(tx: MnemeTransaction, attack: Attack): void {
  tx.announce({ type: 'attackDeclared', rule: ruleOf(attack), ship: attack.attacker, attack }, (battle) => {
    battle.attack = attack;
  });
}

export function finishAttack(battle: Battle): void {
  const { attack } = battle;
  battle.salvos = battle.salvos.filter(({ id }) => id !== attack?.salvo);
  Object.assign(battle, { attack: null, window: null });
}

function hit(tx: MnemeTransaction, attack: Attack, effect: number): void {
  const { attacker, target } = attack;
  const rule = ruleOf(attack);
  const counts = diceOf(tx.open, attack);
  const { seat, name } = shipOf(tx.open, attacker);
  const dice = tx.roll({ seat, count: counts.weapon + counts.mac, purpose: `${name}: damage`, rule });
  const rolled = { weapon: sum(dice.slice(0, counts.weapon)), mac: sum(dice.slice(counts.weapon)) };
  const { terms, points } = damageTerms(tx.open, attack, rolled, effect);
  const isInternal = gunOf(tx.open, attack)?.ignoresArmour ?? false;
  const radiation = RADIOACTIVE.includes(attack.weapon) ? 0 - armourAgainst(tx.open, attack) : null;
  tx.announce({ type: 'attackHit', rule, ship: attacker, attack, terms, points }, (battle) => {
    if (points > 0 || radiation !== null) battle.hits.push({ attacker, target, points, isInternal, radiation });
    finishAttack(battle);
  });
}

/** mneme/group-attack: each ship that the roll has hit answers for itself, in turn. */
export function declareGroupHits(tx: MnemeTransaction, attack: Attack, ships: readonly ShipId[]): void {
  const [target, ...group] = ships.filter((id) => isActive(shipOf(tx.open, id)));
  if (target) declareAttack(tx, { ...attack, target, group, sand: 0, defences: [] });
}

const undodgedEffect = (tx: MnemeTransaction, attack: Attack) =>
  attack.group ? 1 : rollTask(tx, attackTask(tx.open, attack));

/** mneme/dodge: the pilot's roll is the whole contest, and a success avoids all the damage. */
export function strike(tx: MnemeTransaction): void {
  const { attack, window } = tx.open;
  if (!attack) return;
  const dodge = window?.declared.find(({ type }) => type === 'dodge');
  if (dodge) tx.note((battle) => noteEffort(battle, attackTask(tx.open, attack)));
  const effect = dodge ? -(dodge.effect ?? 0) : undodgedEffect(tx, attack);
  const rule = dodge ? 'mneme/dodge' : ruleOf(attack);
  if (effect > 0) hit(tx, attack, effect);
  else tx.announce({ type: 'attackMissed', rule, ship: attack.attacker, attack, wasDodged: !!dodge }, finishAttack);
  declareGroupHits(tx, attack, attack.group ?? []);
}
