import { describe, expect, test } from 'vitest';
import { bearing, sidesCrossed } from '#geometry/bearing';
import {
  FACINGS,
  hexCentre,
  hexesWithin,
  parseHexNumber,
  range,
  rotateVector,
  shiftHex,
  turnFacing,
  vectorBetween,
} from '#geometry/hex';
import { headingTo, turnBetween } from '#geometry/point';

describe.each(['2020', '2120'])('every hex to range 15 from %s, in six facings', (number) => {
  const centre = parseHexNumber(number);
  const others = hexesWithin(centre, 15).filter((hex) => range(centre, hex) > 0);
  const failing = (holds) =>
    others.flatMap((hex) => FACINGS.filter((facing) => !holds(hex, facing)).map((facing) => ({ hex, facing })));

  test('keeps its bearing when it and the facing rotate together', () => {
    const rotatedAbout = (hex, sides) => shiftHex(centre, rotateVector(vectorBetween(centre, hex), sides));
    const holds = (hex, facing) =>
      FACINGS.every(
        (sides) =>
          bearing(centre, rotatedAbout(hex, sides), turnFacing(facing, sides)) === bearing(centre, hex, facing),
      );
    expect(failing(holds)).toEqual([]);
  });

  test('has the mirrored bearing when it and the facing are mirrored', () => {
    const mirrored = ({ col, row }) => ({ col: 2 * centre.col - col, row });
    const holds = (hex, facing) =>
      (bearing(centre, mirrored(hex), turnFacing(0, -facing)) + bearing(centre, hex, facing)) % 360 === 0;
    expect(failing(holds)).toEqual([]);
  });

  test('agrees with trigonometry: exactly on an edge, and strictly inside otherwise', () => {
    const holds = (hex, facing) => {
      const found = bearing(centre, hex, facing);
      const error = Math.abs(turnBetween(found + facing * 60, headingTo(hexCentre(centre), hexCentre(hex))));
      return found % 30 === 0 ? error < 1e-9 : error < 15 - 1e-6;
    };
    expect(failing(holds)).toEqual([]);
  });

  test('names both hexsides exactly when two of its cube coordinates are equal', () => {
    const holds = (hex, facing) => {
      const { q, r } = vectorBetween(centre, hex);
      const isTie = new Set([q + 0, r + 0, 0 - q - r]).size < 3;
      return sidesCrossed(bearing(centre, hex, facing)).length === (isTie ? 2 : 1);
    };
    expect(failing(holds)).toEqual([]);
  });
});

test('the line from 1010 to 1210 runs between sides B and C', () => {
  expect(sidesCrossed(bearing(parseHexNumber('1010'), parseHexNumber('1210')))).toEqual([1, 2]);
});

test('a hex has no bearing to itself', () => {
  expect(bearing({ col: 3, row: 3 }, { col: 3, row: 3 })).toBeUndefined();
});
