import { sideIndex } from '../../../engine/views';
import { counted } from '../../../engine/words';
import { ACTIONS_PER_TURN, refuseSpent } from '../../../rules/company/activation';
import { designOf, isFlyer } from '../../../rules/company/battle';
import { lengthText } from '../../../rules/company/measure';
import type { Battle, Unit } from '../../../rules/company/state';
import { armourOf } from '../../../rules/company/terms';
import { colourOf } from '../../../scene/palette';
import { sideStyle } from '../../../ui/parts/side';
import { Silhouette } from '../../../ui/parts/silhouette';
import { marksOf } from '../marks';
import { modelOf } from '../models';
import { longestRange } from '../overlays';
import { summaryOf } from '../words';
import { useMeasure } from './measure';

interface Props {
  battle: Battle;
  unit: Unit;
}

export function UnitIcon({ battle, unit, size }: Props & { size: number }) {
  return (
    <svg viewBox="-60 -60 120 120" width={size} height={size} aria-hidden>
      <Silhouette model={modelOf(designOf(battle, unit))} size={100} />
    </svg>
  );
}

/** Its values as they stand now, with cover and high ground. */
export function UnitCard({ battle, unit }: Props) {
  const measure = useMeasure();
  const { move, range } = designOf(battle, unit);
  const actionsLeft = refuseSpent(unit) ? 0 : ACTIONS_PER_TURN - unit.activity.actions;
  const isActive = unit.side === battle.activeSide && battle.ap > 0 && !isFlyer(battle, unit);
  const values = {
    Move: isFlyer(battle, unit) ? 'any' : lengthText(move, measure),
    Armour: armourOf(battle, unit),
    Range: lengthText(unit.square ? longestRange(battle, unit) : range, measure),
  };
  return (
    <div className="unit-card" style={sideStyle(sideIndex(battle, unit.side))}>
      <UnitIcon battle={battle} unit={unit} size={44} />
      <dl>
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p className="quiet">
        {summaryOf(battle, unit)}
        {isActive && ` · ${counted(actionsLeft, 'action')} left`}
        {marksOf(battle, unit)
          .filter(({ icon }) => icon !== 'star')
          .map(({ title, tone }) => (
            <span key={title} style={{ color: colourOf(tone) }}>
              {' · '}
              {title}
            </span>
          ))}
      </p>
    </div>
  );
}
