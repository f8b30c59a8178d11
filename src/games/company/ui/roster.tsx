import { Button } from 'react-aria-components';
import { squareCentre } from '#geometry/square';
import { useKeptInSight, usePickFromList, usePiecesInHand } from '#kit/ui/map/list-and-map';
import { Portrait } from '#kit/ui/sheet/portrait.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { designOf, isFlyer, unitsOf } from '#rules/company/battle';
import { lengthText } from '#rules/company/board/measure';
import type { Battle, Unit } from '#rules/company/state';
import type { CompanyView } from '#rules/company/types';
import { modelOf } from '../models';
import { weaponCard } from '../weapon-card';
import { armourText, traitsOf } from '../words';
import { MeasurePicker, useMeasure } from './measure';

function conditionOf({ status, shaken, hits }: Unit): string {
  if (status === 'lost') return '';
  return [status !== 'fielded' && status, shaken && 'shaken', hits > 0 && 'hit'].filter(Boolean).join(', ');
}

function Line({ battle, unit, isInHand }: { battle: Battle; unit: Unit; isInHand: boolean }) {
  const row = useKeptInSight<HTMLTableRowElement>(isInHand);
  const [measure, pick] = [useMeasure(), usePickFromList()];
  const design = designOf(battle, unit);
  const length = (squares: number) => (measure.unit === 'squares' ? squares : lengthText(squares, measure));
  const traits = traitsOf(design, unit.rank).join(', ');
  return (
    <tr ref={row} data-status={unit.status} aria-current={isInHand}>
      <th scope="row">
        <div>
          <Button
            isDisabled={unit.status === 'lost'}
            onPress={() => pick({ id: unit.id, at: unit.square ? squareCentre(unit.square) : undefined })}
          >
            <Portrait model={modelOf(design)} size={18} />
            <span className="name">{unit.name}</span>
          </Button>
          <small className={unit.shaken || unit.hits > 0 ? 'harmed' : undefined}>
            <Explained>{conditionOf(unit) || traits}</Explained>
          </small>
        </div>
      </th>
      <td>{isFlyer(battle, unit) ? 'any' : length(design.move)}</td>
      <td>{armourText(design)}</td>
      <td>
        <WeaponLink card={() => weaponCard(battle, unit)}>{length(design.range)}</WeaponLink>
      </td>
    </tr>
  );
}

/** One sheet for a whole army, as it would be on paper, with what is lost last. */
export function Roster({ view: { open: battle }, piece: side }: { view: CompanyView; piece: string }) {
  const inHand = usePiecesInHand();
  const units = unitsOf(battle, side).toSorted(
    (one, other) => Number(one.status === 'lost') - Number(other.status === 'lost'),
  );
  return (
    <div className="roster">
      <table>
        <thead>
          <tr>
            <th>Unit</th>
            <th>
              <Term name="Move" />
            </th>
            <th>
              <Term name="Armour" />
            </th>
            <th>
              <Term name="Range" />
            </th>
          </tr>
        </thead>
        <tbody>
          {units.map((unit) => (
            <Line key={unit.id} battle={battle} unit={unit} isInHand={inHand.includes(unit.id)} />
          ))}
        </tbody>
      </table>
      <MeasurePicker />
    </div>
  );
}
