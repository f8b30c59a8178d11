import { expect, test } from 'vitest';
import { battleSites, siteNamed } from '#games/flashpoint/layout';
import { sceneOf } from '#games/flashpoint/scene';
import { workshop } from '#games/flashpoint/workshop';
import { SHIPPED_MAP } from '#rules/flashpoint/shipped';
import { fromTheStart } from '../../rules/flashpoint/harness';

test('a grid with twenty units gets over three times the room, and the board keeps its width', () => {
  const [empty, crowded] = [0, 20].map((crowd) => battleSites(SHIPPED_MAP, (site) => (site === 'B3' ? crowd : 0)));
  const areaIn = (sites) => siteNamed(sites, 'B3').width * siteNamed(sites, 'B3').height;
  expect(areaIn(crowded)).toBeGreaterThan(3 * areaIn(empty));
  expect(siteNamed(crowded, 'X').width).toBe(siteNamed(empty, 'X').width);
});

test('flashpoint/fog-of-war: before the scan, only the defender sees its ships and garrison on the map', () => {
  const { match } = fromTheStart({
    blue: { a: { design: 'frigate' } },
    red: { b: { design: 'frigate' }, c: { design: 'infantry' }, d: { design: 'ion-battery' } },
  });
  const seenBy = (side) =>
    sceneOf(match.view([side]))
      .pieces.map(({ id }) => id)
      .sort();
  expect(seenBy('blue')).toEqual(['a', 'd']);
  expect(seenBy('red')).toEqual(['a', 'b', 'c', 'd']);
});

test('the workshop’s brushes add a grid, take one away and move the orbit', () => {
  const sites = battleSites(SHIPPED_MAP, (site) => Number(['X', 'B3', 'H2'].includes(site)));
  const paint = (name, at) =>
    workshop.brushes.find((brush) => brush.name === name).paint(workshop.starter('corvette'), at, 0).map;
  const { at, width } = siteNamed(sites, 'H3');
  expect(paint('Grid', { x: at.x + width, y: at.y }).at(-1)).toEqual({ name: 'H4', x: 8, y: 3 });
  expect(paint('Grid', at).map(({ name }) => name)).not.toContain('H3');
  expect(
    paint('Orbit', at)
      .slice(-2)
      .map(({ role }) => role),
  ).toEqual(['home', 'orbit']);
});
