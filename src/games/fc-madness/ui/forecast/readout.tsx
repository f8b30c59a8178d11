import { sideIndex } from '#engine/roster';
import { fullVolleys } from '#games/fc-madness/forecast/firepower';
import { impulseAt, type Moment, shipAt } from '#games/fc-madness/forecast/timeline';
import { crossfireAt, meanText } from '#games/fc-madness/forecast/trade';
import { salvoName } from '#games/fc-madness/words';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { shieldName, shieldsToward } from '#rules/fc-madness/fire/sighting';
import { gunOf } from '#rules/fc-madness/guns';
import { warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Ship, ShipId } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { sum, unique } from '#support/lists';
import { counted, listed } from '#support/words';

function Volley({ view, ship, target }: { view: FcView; ship: Ship; target: Ship }) {
  const [heaviest, ...others] = fullVolleys(view, ship, target);
  const shields = shieldsToward(target, ship).map(
    (each) => `${shieldName(each)} (${shieldStrength(target, each)}\u00a0left)`,
  );
  const isSpread = heaviest.shots.some(({ profile }) => gunOf(view.open.tables, profile.type).spread);
  const alternatives = others.map(({ supposing, mean }) => `${meanText(mean)} if ${supposing}`);
  return (
    <li style={sideStyle(sideIndex(view.open, ship.side))}>
      <b>
        {ship.name} does <Term name="mean">{meanText(heaviest.mean)}</Term>
      </b>{' '}
      <Explained>{`on shield ${listed(shields, 'or')}${isSpread ? ' and others' : ''}`}</Explained>
      {others.length > 0 && (
        <small>
          <Explained>{`If ${heaviest.supposing}; ${alternatives.join('; ')}`}</Explained>
        </small>
      )}
      <small>
        <Explained>
          {salvoName(heaviest.shots.map(({ profile }) => profile)) || 'No weapon bears, reaches and is ready'}
        </Explained>
      </small>
    </li>
  );
}

function arrivalsText(moments: readonly Moment[], ids: readonly ShipId[]): string[] {
  return moments.flatMap((moment) =>
    ids.flatMap((id) => {
      const seekers = moment.arrivals.filter(({ target }) => target === id);
      if (seekers.length === 0) return [];
      const shields = unique(seekers.flatMap(({ contact }) => (contact ? shieldName(contact.shield) : [])));
      const damage = sum(seekers.map((seeker) => warheadOf(moment.view.open.tables, seeker)));
      const reach = counted(seekers.length, 'seeker reaches', 'seekers reach');
      return `${reach} ${shipAt(moment, id).name}’s ${listed(shields)} on ${impulseAt(moment)}, for ${damage}.`;
    }),
  );
}

interface Props {
  moments: readonly Moment[];
  moment: Moment;
  shipId: ShipId;
  foeId: ShipId;
}

/** What two ships could do to each other at one moment, and what else they have to fear in the turn. */
export function Readout({ moments, moment, shipId, foeId }: Props) {
  const [ship, foe] = [shipAt(moment, shipId), shipAt(moment, foeId)];
  const departures = [ship, foe].flatMap(({ id, name }) => {
    const gone = moments.find((each) => shipAt(each, id).status !== 'active');
    const fate = gone && shipAt(gone, id).status === 'destroyed' ? 'hits a planet' : 'leaves the map';
    return gone ? `${name} ${fate} on ${impulseAt(gone)}.` : [];
  });
  const crossfire = crossfireAt(moment, shipId, foeId);
  const warnings = [
    ...(crossfire > 0 ? [`Other enemies could add ${meanText(crossfire)}.`] : []),
    ...arrivalsText(moments, [shipId, foeId]),
    ...departures,
  ];
  return (
    <div className="readout">
      {ship.status === 'active' && foe.status === 'active' && (
        <ul className="volleys" aria-label="Mean damage">
          <Volley view={moment.view} ship={ship} target={foe} />
          <Volley view={moment.view} ship={foe} target={ship} />
        </ul>
      )}
      {warnings.length > 0 && (
        <p className="warnings">
          <Explained>{warnings.join(' ')}</Explained>
        </p>
      )}
    </div>
  );
}
