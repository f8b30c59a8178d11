import './forces.css';
import { type CSSProperties, useMemo } from 'react';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { type Force, forcesOf, type ListedUnit, readyText, totalOf } from '#kit/unit-cards';
import { withId } from '#support/lists';
import { ForceTable, strengthOf } from '../forces/force-table';
import { Meter } from '../forces/meter';
import { foldingOf } from './folding';
import type { Show } from './receiver';
import { UnitCardView } from './unit-card';

/** A whole force's totals, and a mark for each unit that empties as it is damaged. With room, each mark is named. */
function Summary({ force: { units }, hasNames }: { force: Force; hasNames: boolean }) {
  const cards = units.flatMap(({ card }) => card ?? []);
  const totals = {
    Shields: totalOf(cards.flatMap(({ shields }) => shields)),
    [cards[0]?.health.label ?? '']: totalOf(cards.map(({ health }) => health)),
  };
  return (
    <div className="projected-card">
      {Object.entries(totals).map(
        ([label, gauge]) =>
          gauge.full > 0 && (
            <dl key={label} className="wide">
              <dt>{label}</dt>
              <dd>
                <Meter gauge={gauge} />
              </dd>
            </dl>
          ),
      )}
      <p className={hasNames ? 'unit-names' : 'unit-marks'} aria-hidden={!hasNames}>
        {units.map(({ id, name, status, card }) => (
          <i
            key={id}
            data-status={status}
            style={{ '--left': card && card.health.value / card.health.full } as CSSProperties}
          >
            {hasNames && name}
          </i>
        ))}
      </p>
    </div>
  );
}

function secondRow({ player, card }: ListedUnit) {
  return (
    <>
      {player && <span className="player">{player} · </span>}
      Ready: {card && readyText(card)}
    </>
  );
}

export function Forces({ show: { game, playback } }: { show: Show }) {
  const { view } = useStore(playback.shown);
  const forces = useMemo(() => forcesOf(game, view.open), [game, view.open]);
  const { form, lines } = foldingOf(forces);
  const hasCards = form === 'portraits' || form === 'cards';
  const pieces = useMemo(() => (hasCards ? game.scene(view).pieces : []), [hasCards, game, view]);
  return (
    <aside className="forces" aria-label="Forces" data-form={form}>
      <div style={{ '--lines': lines } as CSSProperties}>
        {forces.map((force) =>
          form === 'rows' || form === 'two-rows' ? (
            <ForceTable key={force.side} force={force} moreOf={form === 'rows' ? undefined : secondRow} />
          ) : (
            <section key={force.side} style={sideStyle(force.side)}>
              <h2>
                <SideMark side={force.side}>{force.name}</SideMark> <small>{strengthOf(force)}</small>
              </h2>
              {hasCards ? (
                <ul>
                  {force.units.map((unit) => (
                    <UnitCardView key={unit.id} unit={unit} model={withId(pieces, unit.id)?.model} />
                  ))}
                </ul>
              ) : (
                <Summary force={force} hasNames={form === 'names'} />
              )}
            </section>
          ),
        )}
      </div>
    </aside>
  );
}
