import { Fragment } from 'react';
import { Button } from 'react-aria-components';
import { useKeptInSight, usePickFromList, usePiecesInHand } from '#kit/ui/map/list-and-map';
import { Portrait } from '#kit/ui/sheet/portrait.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { isCrew } from '#rules/flashpoint/capture/boarding';
import { boardersOf } from '#rules/flashpoint/capture/deflagging';
import type { Unit, War } from '#rules/flashpoint/state';
import type { FlashpointView } from '#rules/flashpoint/types';
import { designOf, hostOf, isCapital, isVessel } from '#rules/flashpoint/war';
import { modelOf } from '../models';
import { weaponCard } from '../weapon-card';
import { fittingsOf, statesOf, weaponText, whereText } from '../words';
import { Tracks } from './tracks';

interface EntryProps {
  war: War;
  unit: Unit;
  inHand: readonly string[];
}

function Entry({ war, unit, inHand }: EntryProps) {
  const design = designOf(war, unit);
  const [row, pick] = [useKeptInSight<HTMLLIElement>(inHand.at(-1) === unit.id), usePickFromList()];
  return (
    <li ref={row} data-status={unit.status} aria-current={inHand.includes(unit.id)}>
      <Portrait model={modelOf(design)} size={28} />
      <p>
        <Button isDisabled={unit.status === 'lost'} onPress={() => pick(unit)}>
          {unit.name}
        </Button>{' '}
        <span className="quiet">
          {isCapital(war, unit) && `${design.name} · `}
          <Explained>{whereText(war, unit)}</Explained>
        </span>{' '}
        {unit.status !== 'lost' && (
          <em>
            <Explained>{statesOf(war, unit).join(', ')}</Explained>
          </em>
        )}
      </p>
      {unit.status !== 'lost' && (
        <>
          <span>{isVessel(war, unit) && <Explained>{`${unit.ap}/${design.ap} AP`}</Explained>}</span>
          <Tracks war={war} unit={unit} />
          <small className="quiet">
            <Explained>{`UCR ${design.ucr}`}</Explained>
            {design.weapons.map((weapon) => (
              <Fragment key={weapon.type}>
                {' · '}
                <WeaponLink card={() => weaponCard(war, unit, weapon)}>{weaponText(design, weapon)}</WeaponLink>
              </Fragment>
            ))}
            <Explained>{['', ...fittingsOf(design)].join(' · ')}</Explained>
          </small>
        </>
      )}
    </li>
  );
}

/** A side's whole force: what is in the battle first, and what is lost last. */
export function FleetSheet({ view: { open: war, secrets }, piece: side }: { view: FlashpointView; piece: string }) {
  const inHand = usePiecesInHand();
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
          <Entry key={unit.id} war={war} unit={unit} inHand={inHand} />
        ))}
    </ul>
  );
}
