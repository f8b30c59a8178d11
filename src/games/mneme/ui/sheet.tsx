import { Fragment } from 'react';
import { meaningOf } from '#kit/glossary';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { Readings } from '#kit/ui/sheet/readings.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { designOf, isSmallCraft, shipOf } from '#rules/mneme/battle';
import { armourOf, conditionOf, thrustOf } from '#rules/mneme/damage/systems';
import { initiativeOf } from '#rules/mneme/initiative';
import { PART_NAMES, systemName } from '#rules/mneme/names';
import { FULL_HOLD } from '#rules/mneme/scenario/new-ship';
import type { Battle, Ship, System } from '#rules/mneme/state';
import type { MnemeView } from '#rules/mneme/types';
import { capitalised, counted, signed } from '#support/words';
import { storesOf, weaponsOf } from '../armament';
import { GLOSSARY } from '../glossary';
import { modelOf } from '../models';
import { marksOf } from '../scene';
import { weaponCard } from '../weapon-card';
import { FATES, gainText, plain } from '../words';
import { CrewBoard } from './crew-board';

function SystemGauge({ battle, system }: { battle: Battle; system: System }) {
  const condition = conditionOf(battle, system);
  const left = Math.max(0, system.hp - system.damage);
  const stopgap = system.offUntil >= battle.round ? 'off' : system.patchedUntil >= battle.round && 'patched';
  return (
    <li data-condition={condition}>
      <RuleTerm
        rule="mneme/component-damage"
        term={PART_NAMES[system.part]}
        more={
          <p>
            {meaningOf(GLOSSARY, PART_NAMES[system.part])} It has {left} of {system.hp} HP, and is {condition}.
          </p>
        }
      >
        <span>{capitalised(systemName(system))}</span>
        <span>{stopgap || (condition === 'destroyed' ? '✕' : left)}</span>
        <span className="unseen">
          of {system.hp}, {condition}
        </span>
      </RuleTerm>
      <i style={{ width: `${(100 * left) / system.hp}%` }} />
    </li>
  );
}

function statusOf(battle: Battle, ship: Ship): string[] {
  if (ship.status === 'docked') return [`Aboard ${shipOf(battle, ship.carrier ?? undefined).name}`];
  if (ship.status !== 'active') return [`${ship.name} ${FATES[ship.status]}`];
  return [
    ...marksOf(battle, ship).map(({ title }) => title),
    ...(ship.lock ? [`Lock on ${shipOf(battle, ship.lock.target).name}`] : []),
    ...ship.redLines.map(({ part, gain, until }) => `Red Line: ${gainText(part, gain)} to round ${until}`),
    ...(ship.stance.isBlackedOut ? ['Black-out'] : []),
    ...(ship.stance.isSecured ? ['Secured'] : []),
    ...(ship.stance.isBroadcasting ? ['Broadcasting'] : []),
    ...(ship.cargo < FULL_HOLD ? [`Cargo ${ship.cargo}%`] : []),
    ...(ship.hasJumpPlot ? ['Jump plotted'] : []),
  ];
}

export function Sheet({ view: { open: battle }, piece }: { view: MnemeView; piece: string }) {
  const ship = shipOf(battle, piece);
  const design = designOf(battle, ship);
  const status = statusOf(battle, ship);
  return (
    <div className="mneme-sheet">
      <p className="row quiet">
        <span>
          {design.name}, {design.tons} tons
        </span>
        {!isSmallCraft(battle, ship) && <RuleTerm rule="mneme/morale">Morale: {ship.morale}</RuleTerm>}
      </p>
      <Readings
        model={modelOf(design)}
        values={{
          Thrust: thrustOf(battle, ship),
          Armour: armourOf(battle, ship),
          Sensors: signed(design.sensors),
          Initiative: (
            <RuleTerm rule="mneme/initiative-for-reaction" term="Initiative for Reaction">
              {ship.initiative === null ? '–' : plain(initiativeOf(ship))}
            </RuleTerm>
          ),
        }}
      />
      {status.length > 0 && (
        <p className="status">
          <Explained>{status.join(' · ')}</Explained>
        </p>
      )}
      <CrewBoard ship={ship} />
      <ul className="systems" aria-label="Systems">
        {ship.systems.map((system) => (
          <SystemGauge key={system.id} battle={battle} system={system} />
        ))}
      </ul>
      <p className="quiet">
        {weaponsOf(battle, ship).map(({ weapon, text }) => (
          <Fragment key={weapon}>
            <WeaponLink card={() => weaponCard(battle, ship, weapon)}>{text}</WeaponLink>
            {' · '}
          </Fragment>
        ))}
        <Explained>
          {[...storesOf(battle, ship), counted(ship.spares, 'spare'), `fuel ${ship.fuel}%`].join(' · ')}
        </Explained>
      </p>
    </div>
  );
}
