import { isCrew } from '../../../rules/flashpoint/boarding';
import { boardersOf } from '../../../rules/flashpoint/deflagging';
import type { Unit, War } from '../../../rules/flashpoint/state';
import type { FlashpointView } from '../../../rules/flashpoint/types';
import { designOf, hostOf, isCapital, isVessel } from '../../../rules/flashpoint/war';
import { Silhouette } from '../../../ui/parts/silhouette';
import { modelOf } from '../models';
import { statesOf, summaryOf, whereText } from '../words';
import { Tracks } from './tracks';

function Entry({ war, unit }: { war: War; unit: Unit }) {
  const design = designOf(war, unit);
  return (
    <li data-status={unit.status}>
      <svg viewBox="-14 -14 28 28" width={28} aria-hidden>
        <Silhouette model={modelOf(design)} size={26} />
      </svg>
      <p>
        <strong>{unit.name}</strong>{' '}
        <span className="quiet">
          {[isCapital(war, unit) && design.name, whereText(war, unit)].filter(Boolean).join(' · ')}
        </span>{' '}
        <em>{statesOf(war, unit).join(', ')}</em>
      </p>
      {unit.status !== 'lost' && (
        <>
          <span>{isVessel(war, unit) && `${unit.ap}/${design.ap} AP`}</span>
          <Tracks war={war} unit={unit} />
          <small className="quiet">{summaryOf(design)}</small>
        </>
      )}
    </li>
  );
}

/** A side's whole force: what is in the battle first, and what is lost last. */
export function FleetSheet({ view: { open: war, secrets }, piece: side }: { view: FlashpointView; piece: string }) {
  const isShown = (unit: Unit) =>
    unit.side === side && (!isCrew(unit) || boardersOf(war, hostOf(war, unit)).length > 0);
  const rank = (unit: Unit) =>
    unit.status === 'lost' ? 2 : Number(war.battle !== null && war.battle.system !== unit.system);
  const units = [...Object.values(war.units).filter(isShown), ...(secrets[side]?.garrison ?? [])];
  return (
    <ul className="flash-fleet">
      {units
        .toSorted((one, other) => rank(one) - rank(other))
        .map((unit) => (
          <Entry key={unit.id} war={war} unit={unit} />
        ))}
    </ul>
  );
}
