import * as z from 'zod';
import type { WeaponType } from './weapons';

/** What cards print, once it is in lower case with a hyphen between its words. The first that fits counts. */
const SPELLINGS: [printed: RegExp, type: string][] = [
  [/^phot(on)?s?(-torp(edo)?(e?s)?)?$/, 'photon'],
  [/^(p|ph|phasers?)-?i$/, 'ph-1'],
  [/^(p|ph|phasers?)-?ii$/, 'ph-2'],
  [/^(p|ph|phasers?)-?iii$/, 'ph-3'],
  [/^(p|ph|phasers?)-?iv$/, 'ph-4'],
  [/^(?:p|ph|phasers?)-?([1-4g])$/, 'ph-$1'],
  [/^gatling(-phaser)?$/, 'ph-g'],
  [/^phaser-(.+)$/, 'ph-$1'],
  [/^(?:pl|plas|plasma)(?:-torp(?:edo)?)?(?:-type)?-?([rsgf])(?:-torp(?:edo)?)?$/, 'plasma-$1'],
  [/^(?:type-)?([rsgf])-(?:plasma|torp(?:edo)?|plasma-torp(?:edo)?)$/, 'plasma-$1'],
  [/^disr(uptors?(-bolt)?)?$/, 'disruptor'],
  [/^(hb|hell-?bores?(-cannon)?)$/, 'hellbore'],
  [/^fus(ion(-?beams?)?)?$/, 'fusion'],
  [/^plasmatic-pulsar(-device)?$/, 'ppd'],
  [/^expanding-sphere(-generator)?$/, 'esg'],
  [/^(mixed-?rack|(type-)?g(-drone)?-rack|(drone|rack|drone-?rack)(-type)?-g)$/, 'mixed-rack'],
  [/^(drn|drones?|(type-a-)?drone-?rack|(drone|drone-rack|rack)(-type)?-a)$/, 'rack'],
  [/^(add-?12|anti-?drones?)$/, 'add'],
];

/** Such as `ph-1` for "Phaser 1", or `rail-gun` for an owner's "Rail Gun". */
export function weaponTypeOf(printed: string): WeaponType {
  const words = (
    printed
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}+]+/gu) ?? []
  ).join('-');
  const [spelling, type] = SPELLINGS.find(([each]) => each.test(words)) ?? [];
  return spelling && type ? words.replace(spelling, type) : words;
}

export const weaponTypeSchema = z
  .string()
  .max(40)
  .refine((printed) => weaponTypeOf(printed) !== '', 'name a weapon, such as phaser-1')
  .transform(weaponTypeOf);
