import { useState } from 'react';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { BoxTrack } from '#kit/ui/sheet/boxes.tsx';
import { Readings } from '#kit/ui/sheet/readings.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { designOf, isActive, type System, systemOf, systemsOf } from '#rules/acta/battle';
import { isLost, mostShields } from '#rules/acta/condition';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import { printedRating, TRAITS, thresholdOf } from '#rules/acta/design';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { topSpeed, turnScoreOf } from '#rules/acta/movement/helm';
import type { Battle, Ship } from '#rules/acta/state';
import { LOCATIONS, TOP_LEVEL } from '#rules/acta/tables';
import type { ActaView } from '#rules/acta/types';
import { sequence } from '#support/lists';
import { entryOf } from '#support/lookup';
import { capitalised, counted } from '#support/words';
import { arcOverlays } from '../arcs';
import { modelOf } from '../models';
import { weaponCard } from '../weapon-card';
import { DRAIN_NAMES, lastingEffects, STATUS_NAMES, traitText } from '../words';

interface Props {
  battle: Battle;
  ship: Ship;
}

function conditionsOf(ship: Ship): string[] {
  const { action, passed, drain, shieldsDown } = ship.doings;
  if (!isActive(ship)) return [STATUS_NAMES[ship.status]];
  return [
    ship.crippled && 'Crippled',
    ship.cloak === 'on' && 'Cloaked',
    action && `${ACTIONS[action].name}${passed ? '' : ' (failed)'}`,
    drain && `Drain: ${DRAIN_NAMES[drain]}`,
    shieldsDown && 'Shields dropped',
  ].filter((text) => typeof text === 'string');
}

function Defences({ battle, ship }: Props) {
  const design = designOf(battle, ship);
  const [hull, threshold, most] = [Math.max(0, ship.hull), thresholdOf(design), mostShields(battle, ship)];
  return (
    <div className="acta-tracks">
      <RuleTerm rule={design.frontShields ? 'acta/front-shield' : 'acta/attack'} term="Shield">
        Shields <strong>{ship.shields}</strong>/{most}
      </RuleTerm>
      <BoxTrack name="Shields" full={Math.max(most, ship.shields)} left={ship.shields} colour="var(--side)" />
      <RuleTerm rule="acta/crippled" term="Hull">
        Hull <strong>{hull}</strong>/{design.damage}
      </RuleTerm>
      <span>
        <BoxTrack name="Hull once crippled" full={threshold} left={Math.min(hull, threshold)} colour="var(--warning)" />{' '}
        <BoxTrack
          name="Hull before it is crippled"
          full={design.damage - threshold}
          left={Math.max(0, hull - threshold)}
        />
      </span>
    </div>
  );
}

function CriticalTracks({ battle, ship }: Props) {
  return (
    <div className="critical-tracks">
      {LOCATIONS.map((location) => (
        <RuleTerm
          key={location}
          rule="acta/criticals"
          term="Critical"
          more={<p className="working">{capitalised(lastingEffects(battle, ship, location)) || 'No effect now.'}</p>}
        >
          <span role="img" aria-label={`${LOCATION_NAMES[location]}: level ${ship.criticals[location]}`}>
            {sequence(TOP_LEVEL).map((level) => (
              <i key={level} className={level < ship.criticals[location] ? 'hit' : undefined} />
            ))}
          </span>
          {capitalised(location)} {ship.criticals[location] || ''}
        </RuleTerm>
      ))}
    </div>
  );
}

function stateOf(ship: Ship, { index, used, loaded, dice, ammoSpent }: System): string {
  if (ship.status !== 'active') return 'out';
  if (isLost(ship, index)) return 'knocked out';
  if (used) return { attack: 'fired', defence: 'defended', add: `ADD ${dice - ammoSpent}` }[used];
  return loaded && dice > 0 ? 'ready' : 'empty';
}

function Weapons({ battle, ship }: Props) {
  const [shown, setShown] = useState<number>();
  useDrawing(shown === undefined ? [] : arcOverlays(battle, ship, systemOf(battle, ship, shown)));
  return (
    <table className="acta-weapons">
      <thead>
        <tr>
          {['Weapon', 'Range', 'Arc', 'AD', 'State'].map((heading) => (
            <th key={heading}>
              <Term name={heading} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {systemsOf(battle, ship).map((system) => (
          <tr key={system.index} data-state={stateOf(ship, system)}>
            <td>
              <WeaponLink card={() => weaponCard(battle, ship, system)}>{system.weapon.name}</WeaponLink>
            </td>
            <td>{system.weapon.range}″</td>
            <td>
              <Chip
                isOn={shown === system.index}
                label={`Show the arc of ${system.name}`}
                onPress={() => setShown(shown === system.index ? undefined : system.index)}
              >
                {system.arcs}
              </Chip>
            </td>
            <td>{system.dice}</td>
            <td>{stateOf(ship, system)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ShipSheet({ view: { open: battle }, piece }: { view: ActaView; piece: string }) {
  const ship = entryOf(battle.ships, piece);
  if (!ship) return null;
  const design = designOf(battle, ship);
  return (
    <div className="acta-sheet">
      <p className="row quiet">
        <span>
          {design.name}, {design.points} points
        </span>
        <span className="conditions">
          <Explained>{conditionsOf(ship).join(' · ')}</Explained>
        </span>
      </p>
      <Readings
        model={modelOf(design).model}
        values={{
          Speed: `${topSpeed(battle, ship).inches}″`,
          'Turn score': turnScoreOf(battle, ship),
          'Crew quality': ship.crew,
          'Crippled at': thresholdOf(design),
        }}
      />
      <Defences battle={battle} ship={ship} />
      <CriticalTracks battle={battle} ship={ship} />
      <Weapons key={ship.id} battle={battle} ship={ship} />
      <p className="traits">
        <span>
          <Explained>{counted(ship.marines, 'marine')}</Explained>
        </span>
        <span>
          <Explained>{counted(ship.shuttles, 'shuttle')}</Explained>
        </span>
        {design.frontShields && (
          <span>
            <Term name="Front shields" />
          </span>
        )}
        {TRAITS.filter((trait) => printedRating(design, trait) > 0).map((trait) => {
          const rating = trait === 'antiDrone' ? ship.antiDrone : printedRating(design, trait);
          const text = <Explained>{traitText(trait, rating)}</Explained>;
          return isLost(ship, trait) ? <del key={trait}>{text}</del> : <span key={trait}>{text}</span>;
        })}
      </p>
    </div>
  );
}
