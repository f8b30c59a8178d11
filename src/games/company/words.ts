import { designOf } from '#rules/company/battle';
import { type Terrain, terrainAt } from '#rules/company/board/terrain';
import type { Dice, Effect, Mode, Reroll, Terms } from '#rules/company/combat/roll';
import { scoreOf } from '#rules/company/combat/roll';
import type { Plan } from '#rules/company/combat/targeting';
import { ARMOUR_IN_COVER } from '#rules/company/combat/terms';
import type { Design, Rank } from '#rules/company/design';
import type { Battle, Unit } from '#rules/company/state';
import { capitalised, listed } from '#support/words';

export const FATES: Record<Effect, string> = {
  none: 'is unharmed',
  shaken: 'is shaken',
  hit: 'takes a hit',
  eliminated: 'is eliminated',
};

export const EFFECT_NAMES: Record<Effect, string> = {
  none: 'No effect',
  shaken: 'Shaken',
  hit: 'Hit',
  eliminated: 'Eliminated',
};

export const MODE_NAMES: Record<Mode, string> = {
  weapons: 'weapons',
  psychic: 'psychic attack',
  confusion: 'confusion',
};

export const REROLL_NAMES: Record<Reroll, string> = {
  assault: 'both dice (assault weapons)',
  power: 'both dice (power weapons)',
  blast: 'the lower die (blast)',
  shaken: 'both dice (shaken target)',
};

export const PSYCHIC_GRADES = ['lesser psychic', 'psychic', 'master psychic'];

export function goalText({ mode, needed }: Terms): string {
  return mode === 'confusion' ? `needing ${needed}` : `against armour ${needed}`;
}

/** "7 + 3 = 10 against armour 10". */
export function rollText(terms: Terms, dice: Dice): string {
  const score = scoreOf(terms, dice);
  return `${terms.bonus > 0 ? `${score - terms.bonus} + ${terms.bonus} = ` : ''}${score} ${goalText(terms)}`;
}

/** "8/10" for troops: in the open, and in cover. */
export function armourText({ kind, armour }: Design): string {
  return kind === 'troop' ? `${armour}/${Math.max(armour, ARMOUR_IN_COVER)}` : String(armour);
}

export function traitsOf({ weapons, hover, carries, psychic }: Design, rank?: Rank | null): string[] {
  const traits = [rank, ...weapons, PSYCHIC_GRADES[psychic - 1], hover && 'hover', carries > 0 && `carries ${carries}`];
  return traits.filter((trait) => typeof trait === 'string');
}

export function summaryOf(battle: Battle, unit: Unit): string {
  const design = designOf(battle, unit);
  const terrain = unit.square && terrainAt(battle, unit.square);
  const ground = terrain ? ` · at ${terrain.name}` : '';
  return capitalised([design.kind, ...traitsOf(design, unit.rank)].join(', ')) + ground;
}

/** Its design's short name, with the number that tells it from its namesakes. */
export function tagOf(battle: Battle, unit: Unit): string {
  const { name, tag = name } = designOf(battle, unit);
  return unit.name.startsWith(name) ? tag + unit.name.slice(name.length) : unit.name;
}

export function terrainText({ name, blocksSight, barsVehicles, extraRange, seesOverUnits }: Terrain): string {
  const effects = [
    'cover',
    blocksSight && 'blocks sight',
    barsVehicles && 'no vehicles',
    extraRange > 0 && `+${extraRange} range`,
    seesOverUnits && 'sees over units',
  ];
  return `${capitalised(name.replace('the ', ''))}: ${effects.filter(Boolean).join(', ')}`;
}

/** company/overwatch, company/take-cover: said before a move that would give either up. */
export function moveWarning({ overwatch, tookCover }: Unit): string {
  const stances = [overwatch && 'its overwatch', tookCover && 'the cover that it took'].filter(
    (each) => each !== false,
  );
  return stances.length > 0 ? `Moving ends ${listed(stances)}.` : '';
}

/** company/take-cover */
export function attackWarning({ attacker, supporters }: Plan): string {
  const names = [attacker, ...supporters].filter(({ tookCover }) => tookCover).map(({ name }) => name);
  return names.length > 0 ? `Attacking ends the cover that ${listed(names)} took.` : '';
}
