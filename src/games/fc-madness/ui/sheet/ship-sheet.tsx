import './sheet.css';
import { useContext, useState } from 'react';
import { conditionsOf } from '#games/fc-madness/conditions';
import { boxTerm } from '#games/fc-madness/glossary';
import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { BeginnerContext } from '#kit/ui/beginner';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { BoxTrack } from '#kit/ui/sheet/boxes.tsx';
import { Readings } from '#kit/ui/sheet/readings.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { tallied } from '#kit/unit-cards';
import { designOf, isShuttle, shipOf } from '#rules/fc-madness/battle';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { now } from '#rules/fc-madness/impulse-chart';
import { squadsOf } from '#rules/fc-madness/marines/transporters';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { overloadCapacity, tubesOf } from '#rules/fc-madness/power/photons';
import { capacitorSize } from '#rules/fc-madness/power/power';
import { fighterName } from '#rules/fc-madness/seekers/fighters';
import { isSuicideArmed, suicideWarhead } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { SYSTEM_FACTS, SYSTEMS, type SystemGroup } from '#rules/fc-madness/systems';
import type { FcView } from '#rules/fc-madness/types';
import { fateOf } from '#rules/fc-madness/victory';
import { sum } from '#support/lists';
import { capitalised, counted } from '#support/words';
import { Hand } from '../cards/card-face';
import { ShieldRing } from './shield-ring';
import { WeaponList } from './weapon-list';

const GROUP_COLOURS: Record<SystemGroup, string> = {
  power: '#7fb4ff',
  control: 'var(--warning)',
  system: 'var(--good)',
  hull: '#a9b6c9',
  frame: '#d995ff',
};

function readingsOf(battle: Battle, ship: Ship): Record<string, string | number> {
  const outOf = (amount: number, most: number) => `${makeEnergyText(amount)}/${makeEnergyText(most)}`;
  const mode = turnModeOf(battle, ship);
  if (isShuttle(ship)) return { Speed: ship.speed, 'Turn mode': `${Math.min(ship.straight, mode)}/${mode}` };
  return {
    Speed: paceOf(battle, ship) === ship.speed ? ship.speed : `${paceOf(battle, ship)} of ${ship.speed}`,
    [`Turn ${designOf(battle, ship).turnCategory}`]: `${Math.min(ship.straight, mode)}/${mode}`,
    Energy: makeEnergyText(ship.energy),
    Capacitor: outOf(ship.capacitor, capacitorSize(battle, ship)),
    ...(tubesOf(battle, ship).length > 0 && { Overload: outOf(ship.overloadPool, overloadCapacity(battle, ship)) }),
  };
}

function Notes({ view, ship }: { view: FcView; ship: Ship }) {
  const battle = view.open;
  const { research } = battle;
  const notes = [
    !isShuttle(ship) && `${counted(squadsOf(ship, ship.side), 'squad')}, ${counted(ship.shuttles, 'shuttle')}`,
    ship.hangar.length > 0 &&
      `Fighters: ${tallied(ship.hangar.map(({ type, readyAt }) => `${fighterName(type)}${readyAt > now(battle) ? ' (rearming)' : ''}`))}`,
    designOf(battle, ship).engineDoubling && 'Engine doubling',
    ship.suicide.turns > 0 &&
      `Suicide shuttle ${isSuicideArmed(ship) ? `armed for ${suicideWarhead(ship)}` : `on turn ${ship.suicide.turns} of 3`}`,
    ...ship.officers.map((officer) =>
      officer === 'weapons' ? 'Legendary Weapons Officer' : 'Legendary Major of Marines',
    ),
    research && `Research ${research.gathered[ship.side] ?? 0} of ${research.needed}`,
    ...conditionsOf(battle, ship).map(({ title }) => title),
  ];
  return (
    <p className="row notes">
      <span className="quiet">
        <Explained>{notes.filter(Boolean).join(' · ')}</Explained>
      </span>
      <Hand view={view} ship={ship} />
    </p>
  );
}

export function ShipSheet({ view, piece }: { view: FcView; piece: string }) {
  const battle = view.open;
  const ship = shipOf(battle, piece);
  const design = designOf(battle, ship);
  const isBeginner = useContext(BeginnerContext);
  const [isWhole, setWhole] = useState(false);
  const isReduced = isBeginner && !isWhole;
  const fate = fateOf(battle, ship);
  const tracks = [
    ...SYSTEMS.map((system) => ({ ...SYSTEM_FACTS[system], full: design.boxes[system], left: ship.boxes[system] })),
    { name: 'armor', group: 'hull' as const, full: design.armor, left: ship.armor },
  ].filter(({ full }) => full > 0);

  return (
    <article className="ship-sheet" aria-label={`Sheet of ${ship.name}`}>
      <p className="row quiet">
        <span>
          {design.name}, <Term name="point value">{counted(design.points, 'point')}</Term>
        </span>
        <span className={fate === 'unharmed' ? undefined : 'harm'}>
          {fate !== 'unharmed' && <Explained>{capitalised(fate)}</Explained>}
          {fate !== 'unharmed' && ship.status === 'active' && ' · '}
          {ship.status === 'active' && (
            <Term name="hex and facing">{`${makeHexNumber(ship.hex)} ${FACING_LETTERS[ship.facing]}`}</Term>
          )}
        </span>
      </p>
      <Readings
        values={{
          ...readingsOf(battle, ship),
          ...(isReduced && { Inside: `${sum(tracks.map(({ left }) => left))}/${sum(tracks.map(({ full }) => full))}` }),
        }}
      />
      {!isReduced && <Notes view={view} ship={ship} />}
      <div className="ring-and-weapons">
        <ShieldRing ship={ship} design={design} />
        <WeaponList view={view} ship={ship} />
      </div>
      {isBeginner && (
        <Toggle isOn={isWhole} onChange={setWhole}>
          Show every box
        </Toggle>
      )}
      <ul className="systems">
        {(isReduced ? [] : tracks).map(({ name, group, full, left }) => (
          <li key={name}>
            <small>
              <Term name={boxTerm(name)}>{name}</Term>
            </small>
            <BoxTrack name={name} full={full} left={left} colour={GROUP_COLOURS[group]} />
          </li>
        ))}
      </ul>
    </article>
  );
}
