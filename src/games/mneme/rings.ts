import { type Hex, hexCentre } from '#geometry/hex';
import { ahead } from '#geometry/point';
import type { Gun } from '#rules/mneme/design';
import type { Battle } from '#rules/mneme/state';
import type { Overlay, Tone } from '#scene/scene';
import { sequence } from '#support/lists';
import { signed } from '#support/words';

/** The hexes within a range form a hexagon, so a circle would mislead. */
export function rings(centre: Hex, bands: readonly { upTo: number; label: string }[], tone: Tone): Overlay[] {
  const at = hexCentre(centre);
  return bands.flatMap(({ upTo, label }): Overlay[] => {
    const corners = sequence(6).map((corner) => ahead(at, corner * 60, upTo + 0.5));
    return [
      { kind: 'area', corners, tone, strength: 0.06 },
      { kind: 'label', at: ahead(at, 90, (upTo + 0.5) * Math.sqrt(3 / 4)), text: label, tone },
    ];
  });
}

/** mneme/range-bands: one ring wherever the gun's DM changes. */
export function gunRings({ tables }: Battle, centre: Hex, gun: Gun, tone: Tone): Overlay[] {
  const { rangeDms } = tables.guns[gun];
  const bands = tables.bands.flatMap(({ name, upTo }, index) => {
    const dm = rangeDms[index];
    return dm === undefined || dm === rangeDms[index + 1] ? [] : [{ upTo, label: `${name} ${signed(dm)}` }];
  });
  return rings(centre, bands, tone);
}
