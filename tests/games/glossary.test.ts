import { expect, test } from 'vitest';
import { phrasesOf } from '#kit/glossary';

const GLOSSARY = {
  'AD|attack dice': 'dice',
  turn: 'a turn',
  'turn mode': 'a mode',
  Accurate: 'a bonus',
  DM: 'a modifier',
};
const termsIn = (text) =>
  phrasesOf(GLOSSARY, text).flatMap(({ text, meaning }) => (meaning ? [`${text}: ${meaning}`] : []));

test('a term is found in any case and in the plural, and the longest spelling wins', () => {
  expect(termsIn('Turn modes limit turns')).toEqual(['Turn modes: a mode', 'turns: a turn']);
});

test('an abbreviation is a term only in capitals, and never inside a word', () => {
  expect(termsIn('an ad, ADD rounds, AHEAD')).toEqual([]);
  expect(termsIn('4 AD at DM+2')).toEqual(['AD: dice', 'DM: a modifier']);
});

test('a term is marked once, and no character of the text is lost', () => {
  const text = 'Attack dice (AD): Accurate +1';
  expect(termsIn(text)).toEqual(['Attack dice: dice', 'Accurate: a bonus']);
  expect(
    phrasesOf(GLOSSARY, text)
      .map((phrase) => phrase.text)
      .join(''),
  ).toBe(text);
});
