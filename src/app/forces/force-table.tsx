import { Fragment, type ReactNode } from 'react';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { type Force, type ListedUnit, totalOf } from '#kit/unit-cards';
import { Meter } from './meter';

export const FATES = { 'in-play': '', lost: 'Lost', gone: 'Left' };
const READINGS = 2;

export function strengthOf({ units, awaited }: Force): string {
  const inPlay = units.filter(({ card }) => card).length;
  const present =
    units.length > 0 && (inPlay < units.length ? `${inPlay} of ${units.length} left` : `${inPlay} in play`);
  return [present, awaited > 0 && `${awaited} to come`].filter(Boolean).join(', ');
}

/** A long name is cut short before its number, which tells it from its fellows. */
function shortening({ name }: ListedUnit): ReactNode {
  const [, stem, number] = /^(.*?)( \w{1,2})?$/s.exec(name) ?? [];
  return (
    <>
      <span>{stem}</span>
      {number}
    </>
  );
}

interface Props {
  force: Force;
  /** Shows a unit's name, if plain text will not do. */
  nameOf?(unit: ListedUnit): ReactNode;
  /** A second line for a unit. */
  moreOf?(unit: ListedUnit): ReactNode;
}

/** A side's cards, each folded into one row. */
export function ForceTable({ force, nameOf = shortening, moreOf }: Props) {
  const cards = force.units.flatMap(({ card }) => card ?? []);
  const labels = Object.keys(cards[0]?.readings ?? {}).slice(0, READINGS);
  const hasShields = cards.some(({ shields }) => totalOf(shields).full > 0);
  const headings = [...labels, ...(hasShields ? ['Shields'] : []), cards[0]?.health.label ?? 'Fate'];
  return (
    <table className="force-table" style={sideStyle(force.side)}>
      <caption>
        <SideMark side={force.side}>{force.name}</SideMark> <small>{strengthOf(force)}</small>
      </caption>
      {force.units.length > 0 && (
        <thead>
          <tr>
            <th>
              <span className="unseen">Unit</span>
            </th>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {force.units.map((unit) => {
          const { id, status, card } = unit;
          const shields = totalOf(card?.shields ?? []);
          return (
            <Fragment key={id}>
              <tr data-status={status}>
                <th scope="row" colSpan={card ? 1 : headings.length}>
                  <div>
                    <span className="name">{nameOf(unit)}</span>
                    {card?.condition && <em>{card.condition}</em>}
                  </div>
                </th>
                {card ? (
                  <>
                    {labels.map((label) => (
                      <td key={label}>{card.readings[label]}</td>
                    ))}
                    {hasShields && <td>{shields.full > 0 && <Meter gauge={shields} />}</td>}
                    <td>
                      <Meter gauge={card.health} />
                    </td>
                  </>
                ) : (
                  <td>{FATES[status]}</td>
                )}
              </tr>
              {card && moreOf && (
                <tr className="more">
                  <td colSpan={headings.length + 1}>{moreOf(unit)}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
