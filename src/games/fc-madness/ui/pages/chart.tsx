import '../../../../kit/ui/panel/panel.css';
import { Printer } from 'lucide-react';
import { lazy, Suspense, useCallback, useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { clockText, type Flight, fly, readyAgainAt } from '#games/fc-madness/demonstration/flight';
import { beatsOf } from '#games/fc-madness/demonstration/scene';
import { makeSetUpQuery, parseSetUp, type SetUp } from '#games/fc-madness/demonstration/set-up';
import { IconButton, Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import type { GamePageProps } from '#kit/ui/game-ui';
import { IMPULSES, IMPULSES_PER_TURN, impulseOf } from '#rules/fc-madness/impulse-chart';
import { required } from '#support/lookup';
import { capitalised } from '#support/words';
import { ChartButton } from '../chart/chart-button';
import { ChartTable } from '../chart/chart-table';
import { FlyerList } from '../chart/flyer-list';
import { Transport } from '../chart/transport';

const Quiz = lazy(() => import('../chart/quiz').then((part) => ({ default: part.Quiz })));

const LATE_SHOT = 30;

function narration({ moves, flyers }: Flight, clock: number): string {
  if (clock === 0)
    return 'A turn is 32 impulses. On each, a piece banks its speed, and for every 32 banked it moves one hex of the map. Step on to see.';
  const nameOf = (id: string | undefined) => flyers.find((flyer) => flyer.id === id)?.name;
  const hits = flyers
    .filter(({ caughtAt }) => caughtAt === clock)
    .map(({ name, target }) => ` ${name} reaches ${nameOf(target)}.`);
  const [first, ...later] = moves.map(({ mover }) => nameOf(mover));
  return first ? `${[`${first} moves`, ...later].join(', then ')}.${hits.join('')}` : 'Nobody moves.';
}

function waitingRows(fired: number, clock: number): number[] {
  const turnStart = clock > IMPULSES_PER_TURN ? IMPULSES_PER_TURN : 0;
  return IMPULSES.filter(
    (impulse) => fired > 0 && turnStart + impulse > fired && turnStart + impulse < readyAgainAt(fired),
  );
}

export function Page({ query, share, homeAddress, SceneView }: GamePageProps) {
  const [setUp, setSetUp] = useState(() => parseSetUp(query));
  const [{ clock, stepped }, setTime] = useState({ clock: 0, stepped: false });
  const [isQuizzing, setQuizzing] = useState(false);
  const flights = useMemo(() => fly(setUp), [setUp]);
  const flight = required(flights[clock], 'impulse');
  const beats = useMemo(() => beatsOf(flight, clock, stepped), [flight, clock, stepped]);
  const goTo = useCallback(
    (next: number) => setTime((time) => ({ clock: next, stepped: next === time.clock + 1 })),
    [],
  );

  function change(changed: SetUp) {
    setSetUp(changed);
    setTime({ clock, stepped: false });
    share(makeSetUpQuery(changed));
  }

  const { fired } = setUp;
  const chart = {
    impulse: clock === 0 ? 0 : impulseOf(clock),
    pieces: flight.flyers.map(({ speed, index }) => ({ speed, side: index })),
    waiting: waitingRows(fired, clock),
  };
  return (
    <main className="chart-page" data-hotkeys>
      <header>
        <a href={homeAddress}>← Holotable</a>
        <h1>{clock === 0 ? 'The impulse chart' : capitalised(clockText(clock))}</h1>
        <p role="status" data-opening={clock === 0 || undefined}>
          {narration(flight, clock)}
        </p>
        <ChartButton {...chart}>Every speed</ChartButton>
        <Button className="button" isDisabled={setUp.ships.length === 0} onPress={() => setQuizzing(!isQuizzing)}>
          {isQuizzing ? 'End the quiz' : 'Class quiz'}
        </Button>
        <IconButton icon={Printer} label="Print the chart" onPress={() => window.print()} />
      </header>
      <ChartTable {...chart} />
      <SceneView beats={beats} />
      <Transport clock={clock} onChange={goTo} />
      {/* The cards would give the answers away. */}
      <aside hidden={isQuizzing}>
        <FlyerList setUp={setUp} flights={flights} clock={clock} onChange={change} />
        <Toggle
          isOn={setUp.turning}
          onChange={(turning) => change({ ...setUp, turning })}
          hint="Each ship turns as soon as it may."
        >
          Turn modes
        </Toggle>
        <Toggle isOn={fired > 0} onChange={(isOn) => change({ ...setUp, fired: isOn ? LATE_SHOT : 0 })}>
          Weapon delay
        </Toggle>
        {fired > 0 && (
          <>
            <Row label="Fired on impulse">
              <Stepper
                label="impulse of the shot"
                value={fired}
                most={IMPULSES_PER_TURN}
                onChange={(impulse) => change({ ...setUp, fired: impulse })}
              />
            </Row>
            <p>It fires again from {clockText(readyAgainAt(fired))}. The hatched rows are its wait.</p>
          </>
        )}
      </aside>
      <Suspense>{isQuizzing && <Quiz flights={flights} onClock={goTo} />}</Suspense>
    </main>
  );
}
