import type { GameTypes } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';
import type { EditablePiece } from '#rules/shared/edits';
import { groupBy, sum, unique } from '#support/lists';
import { counted, listed } from '#support/words';

/** What one event adds to the story of an attack on one piece. */
export interface Blow {
  target: EditablePiece;
  attacker?: EditablePiece;
  /** The names of any others whose fire is part of the same event. */
  allies?: string[];
  /** In the singular, such as "photon". */
  weapon?: string;
  /** How many such weapons; one unless given. */
  weapons?: number;
  hit?: boolean;
  /** `name` follows a possessive, such as "#1" or "shields". */
  shield?: { name: string; points: number; fell: boolean };
  /** What got past the shields. */
  damage?: number;
  /** What a defence other than the shields cancelled. */
  stopped?: { by: string; points: number };
  /** A part that was destroyed, in the singular, and how many like it still work. */
  lost?: { part: string; left: number };
  /** Anything else worth a headline, such as "crippled". */
  note?: string;
  /** It is out of the fight. */
  kill?: boolean;
}

/** How a game's fire is summed up. */
export interface Exchanges<T extends GameTypes = GameTypes> {
  /** Whether the event is a fresh declaration of fire, so that what follows has a headline of its own. */
  opens(event: T['event']): boolean;
  blowOf(seen: SeenEvent<T>): Blow | undefined;
  /** Damage past the shields, such as "33 internals". */
  damageText(points: number): string;
}

/** Only what a blow needs of a unit, so that the log does not hold whole sheets. */
export const named = ({ id, name, side, seat }: EditablePiece): EditablePiece => ({ id, name, side, seat });

/** More would not be read across a room. */
const MOST_NAMES = 3;
const MOST_WEAPONS = 2;
const MOST_DETAILS = 4;

const present = <Item>(items: readonly (Item | undefined)[]) => items.filter((item) => item !== undefined);
const plural = (noun: string) => (noun.endsWith('o') ? `${noun}es` : `${noun}s`);

function lossTexts(blows: readonly Blow[]): string[] {
  return groupBy(present(blows.map(({ lost }) => lost)), ({ part }) => part).map((losses) => {
    const [{ length }, { part = '', left = 0 } = {}] = [losses, losses.at(-1)];
    if (length === 1) return `${part} gone`;
    return `${left > 0 ? length : length === 2 ? 'both' : `all ${length}`} ${plural(part)} gone`;
  });
}

/** What the blows did, worst first. */
function harmTexts(blows: readonly Blow[], damageText: Exchanges['damageText']): string[] {
  const damage = sum(blows.map((blow) => blow.damage ?? 0));
  const shielded = sum(blows.map(({ shield }) => shield?.points ?? 0));
  const total = damage > 0 ? [damageText(damage)] : shielded > 0 ? [`${shielded} on the shields`] : [];
  if (blows.some(({ kill }) => kill)) return total;
  const stops = groupBy(present(blows.map(({ stopped }) => stopped)), ({ by }) => by).map(
    (same) => `${same[0]?.by} stops ${sum(same.map(({ points }) => points))}`,
  );
  return [...total, ...unique(present(blows.map(({ note }) => note))), ...lossTexts(blows), ...stops].slice(
    0,
    MOST_DETAILS,
  );
}

/** A weapon that is only launched or declared has landed if the next result, before any other attack, says so. */
function hasLanded(blows: readonly Blow[], index: number): boolean {
  const { weapon, hit } = blows[index] ?? {};
  if (!weapon || hit !== undefined) return hit !== false;
  const next = blows.slice(index + 1).find((blow) => blow.attacker || blow.hit !== undefined);
  return next?.hit === true && !next.attacker;
}

/** Who struck, and whether the verb after it is plural. */
function subjectOf(blows: readonly Blow[]): { words: string; isPlural: boolean } | undefined {
  const landed = blows.filter(({ attacker }, index) => attacker && hasLanded(blows, index));
  const telling = landed.some(({ weapon, hit }) => weapon || hit) ? landed : blows;
  const names = unique(present(telling.flatMap(({ attacker, allies = [] }) => [attacker?.name, ...allies])));
  if (names.length === 0) return undefined;
  if (names.length > MOST_NAMES) return { words: `${names[0]} and ${names.length - 1} others`, isPlural: true };
  const armed = telling.filter(({ weapon }) => weapon);
  const kinds = groupBy(armed, ({ weapon }) => String(weapon));
  if (names.length > 1 || kinds.length === 0 || kinds.length > MOST_WEAPONS)
    return { words: listed(names), isPlural: names.length > 1 };
  const countOf = (same: readonly Blow[]) => sum(same.map(({ weapons = 1 }) => weapons));
  const nouns = kinds.map((same) => (countOf(same) > 1 ? plural : String)(same[0]?.weapon ?? ''));
  return { words: `${names[0]}’s ${listed(nouns)}`, isPlural: countOf(armed) > 1 };
}

function predicateOf(blows: readonly Blow[], target: string): [one: string, many: string, object: string] {
  const shields = present(blows.map(({ shield }) => shield));
  const fallen = unique(shields.filter(({ fell }) => fell).map(({ name }) => name));
  if (blows.some(({ kill }) => kill)) return ['destroys', 'destroy', target];
  if (fallen.length > 0) return ['breaks', 'break', `${target}’s ${listed(fallen)}`];
  if (shields.length > 0 || blows.some(({ hit, damage }) => hit || damage)) return ['hits', 'hit', target];
  return blows.some(({ hit }) => hit === false) ? ['misses', 'miss', target] : ['fires on', 'fire on', target];
}

/** Such as "Paramount’s photons break Merlin’s #1: 33 internals, both disruptors gone". The blows share a target. */
export function headlineOf(blows: readonly Blow[], { damageText }: Exchanges): string | undefined {
  const [target = '', subject, harm] = [blows[0]?.target.name, subjectOf(blows), harmTexts(blows, damageText)];
  const details = harm.length > 0 ? `: ${harm.join(', ')}` : '';
  if (!subject) {
    if (blows.some(({ kill }) => kill)) return `${target} is lost${details}`;
    return details ? `${target}${details}` : undefined;
  }
  const [one, many, object] = predicateOf(blows, target);
  return `${subject.words} ${subject.isPlural ? many : one} ${object}${details}`;
}

const MOST_IN_RECAP = 3;

/** Who suffered most in a turn, or nothing if nobody did. */
export function recapOf(blows: readonly Blow[], { damageText }: Exchanges): string | undefined {
  const victims = groupBy(blows, ({ target }) => target.id).flatMap((own) => {
    const [isLost, harm] = [own.some(({ kill }) => kill), harmTexts(own, damageText)];
    const weight = sum(own.map(({ damage = 0 }) => damage));
    const text = `${own[0]?.target.name}${isLost ? ' lost' : `: ${harm.slice(0, 2).join(', ')}`}`;
    return isLost || harm.length > 0 ? [{ text, isLost, weight }] : [];
  });
  const worst = victims.toSorted(
    (one, other) => Number(other.isLost) - Number(one.isLost) || other.weight - one.weight,
  );
  const more = worst.length > MOST_IN_RECAP ? [`${counted(worst.length - MOST_IN_RECAP, 'other')} hit`] : [];
  return [...worst.slice(0, MOST_IN_RECAP).map(({ text }) => text), ...more].join(' · ') || undefined;
}
