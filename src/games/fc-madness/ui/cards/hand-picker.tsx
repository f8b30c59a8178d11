import { ToggleButton } from 'react-aria-components';
import { CARD_SORTS, type CardSort, SORT_NAMES } from '#rules/fc-madness/cards/deck';
import { HAND_SIZE, without } from '#rules/fc-madness/cards/hands';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import { CardFace } from './card-face';

interface Props {
  /** What the ship holds now. */
  held: readonly CardSort[];
  /** What it will hold. */
  hand: readonly CardSort[];
  onChange(hand: CardSort[]): void;
}

/** Keep or discard each card, and pick one more. */
export function HandPicker({ held, hand, onChange }: Props) {
  const drawn = without(hand, held);
  const kept = without(hand, drawn);
  const isKept = (sort: CardSort, place: number) => without(kept, held.slice(0, place)).includes(sort);
  return (
    <>
      {held.length > 0 && (
        <div className="card-grid">
          {sequence(held.length).map((place) => {
            const sort = required(held[place], 'card');
            const keep = (isOn: boolean) =>
              onChange(isOn ? [...kept, sort, ...drawn].slice(0, HAND_SIZE) : without(hand, [sort]));
            return (
              <ToggleButton
                key={place}
                className="card-button"
                aria-label={`Keep ${SORT_NAMES[sort]}`}
                isSelected={isKept(sort, place)}
                onChange={keep}
              >
                <CardFace sort={sort}>{isKept(sort, place) ? 'kept' : 'discarded'}</CardFace>
              </ToggleButton>
            );
          })}
        </div>
      )}
      <p className="quiet">{kept.length < HAND_SIZE ? 'Draw one:' : 'Discard one to draw another.'}</p>
      {kept.length < HAND_SIZE && (
        <div className="card-grid">
          {CARD_SORTS.map((sort) => (
            <ToggleButton
              key={sort}
              className="card-button"
              aria-label={`Draw ${SORT_NAMES[sort]}`}
              isSelected={drawn.includes(sort)}
              onChange={(isOn) => onChange(isOn ? [...kept, sort] : kept)}
            >
              <CardFace sort={sort}>{SORT_HINTS[sort]}</CardFace>
            </ToggleButton>
          ))}
        </div>
      )}
    </>
  );
}

const SORT_HINTS: Record<CardSort, string> = {
  'drain-weapons': 'power from weapons',
  'damage-control': 'repairs, shields',
  helm: 'turns and slips',
  engines: 'speed, move last',
  'fire-control': 'range, modes',
  leadership: 'lending, marines',
};
