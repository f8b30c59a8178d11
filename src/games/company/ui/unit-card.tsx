import { sideIndex } from '#engine/roster';
import { Readings } from '#kit/ui/sheet/readings.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { ACTIONS_PER_TURN, refuseSpent } from '#rules/company/actions/activation';
import { designOf, isFlyer } from '#rules/company/battle';
import { lengthText } from '#rules/company/board/measure';
import { armourOf } from '#rules/company/combat/terms';
import type { Battle, Unit } from '#rules/company/state';
import { colourOf } from '#scene/palette';
import { counted } from '#support/words';
import { marksOf } from '../marks';
import { modelOf } from '../models';
import { longestRange } from '../overlays';
import { weaponCard } from '../weapon-card';
import { summaryOf } from '../words';
import { useMeasure } from './measure';

/** Its values as they stand now, with cover and high ground. */
export function UnitCard({ battle, unit }: { battle: Battle; unit: Unit }) {
  const measure = useMeasure();
  const design = designOf(battle, unit);
  const actionsLeft = refuseSpent(unit) ? 0 : ACTIONS_PER_TURN - unit.activity.actions;
  const isActive = unit.side === battle.activeSide && battle.ap > 0 && !isFlyer(battle, unit);
  const values = {
    Move: isFlyer(battle, unit) ? 'any' : lengthText(design.move, measure),
    Armour: armourOf(battle, unit),
    Range: (
      <WeaponLink card={() => weaponCard(battle, unit)}>{lengthText(longestRange(battle, unit), measure)}</WeaponLink>
    ),
  };
  return (
    <div className="unit-card" style={sideStyle(sideIndex(battle, unit.side))}>
      <Readings model={modelOf(design)} values={values} />
      <p className="quiet">
        <Explained>{summaryOf(battle, unit)}</Explained>
        {isActive && <Explained>{` · ${counted(actionsLeft, 'action')} left`}</Explained>}
        {marksOf(battle, unit)
          .filter(({ icon }) => icon !== 'star')
          .map(({ title, tone }) => (
            <span key={title} style={{ color: colourOf(tone) }}>
              {' · '}
              <Explained>{title}</Explained>
            </span>
          ))}
      </p>
    </div>
  );
}
