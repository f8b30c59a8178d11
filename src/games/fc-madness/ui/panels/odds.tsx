import { capitalised, listed, percent } from '../../../../engine/words';
import { isShip } from '../../../../rules/fc-madness/battle';
import { makeEnergyText } from '../../../../rules/fc-madness/energy';
import type { Shot } from '../../../../rules/fc-madness/shots';
import { shieldName, shieldsToward } from '../../../../rules/fc-madness/sighting';
import type { Seeker, Ship } from '../../../../rules/fc-madness/state';
import type { FcView } from '../../../../rules/fc-madness/types';
import { OddsBars } from '../../../../ui/parts/odds-bars';
import { forecasts } from '../../forecast';

interface Props {
  view: FcView;
  ship: Ship;
  target: Ship | Seeker;
  shots: readonly Shot[];
}

/** One row for each mode that the screen cannot rule out. */
export function FireOdds({ view, ship, target, shots }: Props) {
  if (shots.length === 0) return null;
  const goal = isShip(target) ? `Breaks ${listed(shieldsToward(target, ship).map(shieldName), 'or')}` : 'Kills';
  return (
    <table className="odds" aria-label="Odds">
      <thead>
        <tr>
          <th colSpan={2}>Damage</th>
          <th>Mean</th>
          <th>{goal}</th>
          <th>Power</th>
        </tr>
      </thead>
      <tbody>
        {forecasts(view, ship, target, shots).map(({ supposing, odds, average, breakthrough, cost }) => (
          <tr key={supposing ?? 'known'}>
            <th scope="row">{supposing ? capitalised(`if ${supposing}`) : `0 to ${odds.length - 1}`}</th>
            <td>
              <OddsBars odds={odds} />
            </td>
            <td>{average.toFixed(1)}</td>
            <td>{percent(breakthrough)}</td>
            <td className={cost > ship.energy ? 'harm' : undefined}>{makeEnergyText(cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
