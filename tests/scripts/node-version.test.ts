import { expect, test } from 'vitest';
import { engines } from '../../package.json';
import { isInRange } from '../../scripts/node-version.mjs';

test.each(['20.19.0', '20.20.2', '22.13.0', '24.0.0', '25.1.0'])('Node %s is supported', (version) => {
  expect(isInRange(version, engines.node)).toBe(true);
});

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '22.12.0', '23.11.0'])('Node %s is not', (version) => {
  expect(isInRange(version, engines.node)).toBe(false);
});
