import { expect, test } from 'vitest';
import { nameOfKey } from '#kit/ui/input/key-names';

test.each([
  ['AZERTY’s 4, which takes Shift', { key: '4', code: 'Digit4', shiftKey: true }, '4'],
  ['the same key without it', { key: "'", code: 'Digit4' }, "'"],
  ['AZERTY’s A', { key: 'a', code: 'KeyQ' }, 'a'],
  ['AZERTY’s full stop', { key: '.', code: 'Comma', shiftKey: true }, 'period'],
  ['QWERTZ’s Ctrl+Z', { key: 'z', code: 'KeyY', ctrlKey: true }, 'mod+z'],
  ['QWERTZ’s [, which takes AltGr', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, '['],
  ['a Russian Ctrl+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'mod+z'],
  ['a Mac’s Command+Z', { key: 'z', code: 'KeyZ', metaKey: true }, 'mod+z'],
  ['E under Caps Lock', { key: 'E', code: 'KeyE' }, 'e'],
  ['Shift with a letter', { key: 'W', code: 'KeyW', shiftKey: true }, 'shift+w'],
  ['Shift with an arrow', { key: 'ArrowLeft', code: 'ArrowLeft', shiftKey: true }, 'shift+left'],
  ['the keypad', { key: '6', code: 'Numpad6' }, '6'],
])('%s', (_, press, name) => {
  expect(nameOfKey(press)).toBe(name);
});
