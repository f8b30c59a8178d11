import type { Path } from '#files/problems';
import { capitalised, wordsOfKey } from '#support/words';

const INITIALS = /\b(add|ap|apr|dm|esg|mac|ucr|aa)(?=s?\b)/g;

const spelledOut = (key: string) => wordsOfKey(key).replace(INITIALS, (initials) => initials.toUpperCase());

export const inWords = (key: string) => capitalised(spelledOut(key));

/** Such as "Weapons 3 arc". */
export const placeInWords = (path: Path) =>
  capitalised(path.map((key) => (typeof key === 'number' ? key + 1 : spelledOut(key))).join(' '));
