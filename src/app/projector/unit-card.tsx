import { Portrait } from '#kit/ui/sheet/portrait.tsx';
import { type ListedUnit, readyText, totalOf, type UnitCard } from '#kit/unit-cards';
import type { Model } from '#scene/model';
import { FATES } from '../forces/force-table';
import { Meter } from '../forces/meter';

function Figures({ card }: { card: UnitCard }) {
  const { readings, health, shields } = card;
  return (
    <>
      <dl>
        {Object.entries(readings).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="wide">
          <dt>{health.label}</dt>
          <dd>
            <Meter gauge={health} />
          </dd>
        </div>
      </dl>
      {totalOf(shields).full > 0 && (
        <dl className="wide">
          <dt>Shields</dt>
          <dd>
            {shields.map((gauge, facing) => (
              <Meter key={facing} gauge={gauge} />
            ))}
          </dd>
        </dl>
      )}
      <dl className="wide">
        <dt>Ready</dt>
        <dd className="ready">{readyText(card)}</dd>
      </dl>
    </>
  );
}

export function UnitCardView({ unit, model }: { unit: ListedUnit; model: Model | undefined }) {
  const { name, player, status, card } = unit;
  return (
    <li className="projected-card" data-status={status}>
      {card && model && <Portrait model={model} size={100} />}
      <h3>
        <span className="name">{name}</span>
        <em>{card?.condition ?? FATES[status]}</em>
        {player && <span className="player">{player}</span>}
      </h3>
      {card && <Figures card={card} />}
    </li>
  );
}
