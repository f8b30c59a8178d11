import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { isCharacter, isDown, isOfficer, MINOR_ACTIONS, skillOf } from '#rules/mneme/crew';
import { ROLE_NAMES } from '#rules/mneme/names';
import { reactionDms, reactionsLeft, refuseTrade } from '#rules/mneme/reactions/budget';
import type { Source } from '#rules/mneme/reactions/reaction';
import type { Ship, Station } from '#rules/mneme/state';
import { totalOf } from '#rules/mneme/tasks';
import { sequence } from '#support/lists';
import { signed } from '#support/words';

export const SOURCE_NAMES: Record<Source, string> = {
  standard: 'standard',
  granted: 'granted',
  minor: 'prepared −1',
  extra: 'prepared +1',
  single: 'single +2',
};

export function ActionPips({ left }: { left: number }) {
  return (
    <span className="pips" role="img" aria-label={`${left} of ${MINOR_ACTIONS} actions left`}>
      {sequence(MINOR_ACTIONS).map((pip) => (
        <i key={pip} data-spent={pip >= left || undefined} />
      ))}
    </span>
  );
}

function notesOn(station: Station): string[] {
  const prepared = reactionsLeft(station).filter((source) => source !== 'standard');
  return [
    ...(isDown(station) ? ['down'] : station.wounds > 0 ? [`${station.wounds} wounds`] : []),
    ...(isOfficer(station) && !isCharacter(station) ? ['automated'] : []),
    ...(station.commitment === 'focused' ? ['focused'] : []),
    ...(station.isInspired ? ['inspired'] : []),
    ...(station.rads > 0 ? [`${station.rads} rads`] : []),
    ...prepared.map((source) => SOURCE_NAMES[source]),
    ...station.bonuses.map(({ value, label }) => `${signed(value)} ${label}`),
  ];
}

function StationRow({ ship, station }: { ship: Ship; station: Station }) {
  const left = reactionsLeft(station);
  const [next] = left;
  const dm = signed(totalOf(reactionDms(station, next ?? 'granted')));
  return (
    <tr data-role={station.role}>
      <th scope="row">
        <Term name={ROLE_NAMES[station.role]} />{' '}
        <small>
          <Explained>{notesOn(station).join(' · ')}</Explained>
        </small>
      </th>
      <td>{signed(skillOf(station))}</td>
      <td>{isOfficer(station) ? <ActionPips left={station.actionsLeft} /> : <span className="quiet">aids</span>}</td>
      <td>
        <span className="pips reactions" role="img" aria-label={`Reactions left: ${left.length}`}>
          {sequence(station.reactionsMade + left.length).map((pip) => (
            <i key={pip} data-spent={pip < station.reactionsMade || undefined} />
          ))}
        </span>
      </td>
      <td>
        {next ? <strong>{dm}</strong> : <span className="quiet">{refuseTrade(ship, station) ? '–' : `(${dm})`}</span>}
      </td>
    </tr>
  );
}

export function CrewBoard({ ship }: { ship: Ship }) {
  return (
    <table className="crew-board" aria-label={`${ship.name}’s crew`}>
      <thead>
        <tr>
          <th scope="col">
            <Term name="Station" />
          </th>
          <th scope="col">
            <Term name="Skill" />
          </th>
          <th scope="col">
            <RuleTerm rule="mneme/action-limit" term="Significant">
              Actions
            </RuleTerm>
          </th>
          <th scope="col">
            <RuleTerm rule="mneme/one-reaction" term="Reaction">
              Reacts
            </RuleTerm>
          </th>
          <th scope="col">
            <RuleTerm
              rule="mneme/cumulative-penalty"
              more={<p>A DM in brackets is for a reaction that the captain could buy with 2 initiative.</p>}
            >
              Next DM
            </RuleTerm>
          </th>
        </tr>
      </thead>
      <tbody>
        {ship.crew.map((station) => (
          <StationRow key={station.role} ship={ship} station={station} />
        ))}
      </tbody>
    </table>
  );
}
