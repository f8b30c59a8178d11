import { Button } from 'react-aria-components';
import { clockText, type Flight, type Flyer } from '#games/fc-madness/demonstration/flight';
import { FURTHEST_START, MOST_PIECES, type SetUp, USUAL_CATEGORY } from '#games/fc-madness/demonstration/set-up';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { TURN_CATEGORIES } from '#rules/fc-madness/tables';
import { FlyerCard } from './flyer-card';

interface Props {
  setUp: SetUp;
  flights: readonly Flight[];
  clock: number;
  onChange(setUp: SetUp): void;
}

const optionsOf = <Value extends string | number>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: value }));

function withoutShip(setUp: SetUp, index: number): SetUp {
  const seekers = setUp.seekers
    .filter(({ target }) => target !== index + 1)
    .map((seeker) => ({ ...seeker, target: seeker.target > index ? seeker.target - 1 : seeker.target }));
  return { ...setUp, ships: setUp.ships.toSpliced(index, 1), seekers };
}

export function FlyerList({ setUp, flights, clock, onChange }: Props) {
  const { ships, seekers, turning } = setUp;
  const flight = flights[clock];
  const card = (flyer: Flyer) => ({
    flyer,
    clock,
    hasMoved: flight?.moves.some(({ mover }) => mover === flyer.id) ?? false,
  });
  const flyerAt = (index: number, at = flight) => at?.flyers.find((flyer) => flyer.index === index);
  const isFull = ships.length + seekers.length >= MOST_PIECES;

  const shipCards = ships.map((ship, index) => {
    const flyer = flyerAt(index);
    const change = (changes: Partial<typeof ship>) =>
      onChange({ ...setUp, ships: ships.with(index, { ...ship, ...changes }) });
    return (
      flyer && (
        <FlyerCard
          key={flyer.id}
          {...card(flyer)}
          onSpeed={(speed) => change({ speed })}
          onRemove={() => onChange(withoutShip(setUp, index))}
        >
          {turning && (
            <>
              <Choice
                label={`Turn category of ${flyer.name}`}
                options={optionsOf(TURN_CATEGORIES)}
                value={ship.category}
                onChange={(category) => change({ category })}
              />
              <p>
                {Math.min(flyer.straight, flyer.turnMode)} of {flyer.turnMode} hexes toward its next turn
              </p>
            </>
          )}
        </FlyerCard>
      )
    );
  });

  const seekerCards = seekers.map((seeker, index) => {
    const flyer = flyerAt(ships.length + index);
    const caughtAt = flyerAt(ships.length + index, flights.at(-1))?.caughtAt;
    const change = (changes: Partial<typeof seeker>) =>
      onChange({ ...setUp, seekers: seekers.with(index, { ...seeker, ...changes }) });
    const remove = () => onChange({ ...setUp, seekers: seekers.toSpliced(index, 1) });
    return (
      flyer && (
        <FlyerCard key={flyer.id} {...card(flyer)} onSpeed={(speed) => change({ speed })} onRemove={remove}>
          <Row label="Starting range">
            <Stepper
              label={`starting range of ${flyer.name}`}
              value={seeker.range}
              most={FURTHEST_START}
              onChange={(range) => change({ range: Math.max(1, range) })}
            />
          </Row>
          <Row label="Starts from">
            <Choice
              label={`Where ${flyer.name} starts`}
              options={optionsOf(['astern', 'ahead'] as const)}
              value={seeker.from}
              onChange={(from) => change({ from })}
            />
          </Row>
          <Row label="Chases ship">
            <Choice
              label={`Target of ${flyer.name}`}
              options={optionsOf(ships.map((_, ship) => ship + 1))}
              value={seeker.target}
              onChange={(target) => change({ target })}
            />
          </Row>
          <p className="catches">
            {caughtAt ? `Catches it on ${clockText(caughtAt)}` : 'Does not catch it in two turns'}
          </p>
        </FlyerCard>
      )
    );
  });

  return (
    <>
      <ul className="flyers">
        {shipCards}
        {seekerCards}
      </ul>
      <div className="panel-actions">
        <Button
          className="button"
          isDisabled={isFull}
          onPress={() => onChange({ ...setUp, ships: [...ships, { speed: 12, category: USUAL_CATEGORY }] })}
        >
          Add a ship
        </Button>
        <Button
          className="button"
          isDisabled={isFull || ships.length === 0}
          onPress={() =>
            onChange({ ...setUp, seekers: [...seekers, { speed: 20, target: 1, range: 5, from: 'astern' }] })
          }
        >
          Add a seeker
        </Button>
      </div>
    </>
  );
}
