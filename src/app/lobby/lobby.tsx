import { RotateCcw, RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import type { Game, View } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { MOST_SEATS } from '#engine/scenario';
import { keepsSecrets } from '#engine/views';
import { hasTeams } from '#files/forces';
import { withOwnUnits } from '#files/own-data';
import type { LoadedScenario } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { titleOfRuleset } from '#games/registry';
import { pointsBySide, sidesIn, unitsIn, withUnits } from '#kit/drafts';
import { seatsIn, withSeatAdded, withSeats, withUnitGiven } from '#kit/seating';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { standingsOf } from '#rules/shared/missions/standing';
import { awaitedUnits } from '#rules/shared/missions/state';
import { withId } from '#support/lists';
import { counted } from '#support/words';
import { GameCards } from '../cards/cards';
import { PrintButton } from '../cards/print-button';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { Goals } from '../seat/goals';
import { type BenchProps, tryOut, useStanding } from '../workshop/bench';
import { listingsFor } from '../workshop/listings';
import { PreviewMap } from '../workshop/preview-map';
import { Problems } from '../workshop/problems';
import { useUnitMoving } from '../workshop/use-unit-moving';
import { begin } from './begin';
import { A_PERSON, useChoices } from './choices';
import { ForcePicker, limitOf } from './force-picker';
import { HouseRules } from './house-rules';
import { MissionCard } from './mission-card';
import { type SeatProps, SideCard } from './side-card';

export function Lobby({ asWritten, bench, shelf }: BenchProps & { asWritten: LoadedScenario }) {
  const { game, workshop } = bench;
  const [choices, choose] = useChoices();
  const { players, draft = asWritten.written } = choices;
  const [picking, setPicking] = useState<number>();
  const [attempt, outcome] = useAttempt();
  useGuardedPanel('whoever sets up');

  const whole = useMemo(() => withOwnUnits(bench, shelf, draft), [draft, bench, shelf]);
  const trial = useMemo(() => tryOut(game, whole), [game, whole]);
  const [first] = useState(() => game.scenarios.setUp(asWritten.scenario).game);
  const sound = useStanding(bench, whole, trial) ?? first;
  // Everyone looks on while a game is set up.
  const view = useMemo((): View => ({ open: sound.open, secrets: {} }), [sound]);
  const listings = useMemo(() => listingsFor(bench, shelf, draft), [draft, bench, shelf]);
  const units = standingsOf(game.missions, view.open).map(({ unit }) => ({
    ...unit,
    isLate: withId(awaitedUnits(view.open), unit.id) !== undefined,
    seat: unit.seat ?? firstSeatOf(view.open, unit.side),
  }));

  /** A move that the scenario's rules forbid is not made. */
  const move = (moved: Data) =>
    attempt(() => {
      const [problem] = tryOut(game, withOwnUnits(bench, shelf, moved)).problems ?? [];
      if (problem && !trial.problems) throw new Error(`It cannot start there: ${problem.message}`);
      return void choose({ draft: moved });
    });
  const moving = useUnitMoving({ bench, draft, view, mayDrag: true, onChange: move });
  const { scene, selected, drawn, setChosen, turn } = moving;

  const give = (side: number, unit: string, seat: string) =>
    choose({ draft: withUnitGiven(draft, workshop, { side, unit, seat }, (id) => withId(units, String(id))?.seat) });
  const nameOf = ({ id, name }: { id: string; name: string }) => players[id]?.name || name;

  const seatsOf = (side: number): SeatProps[] =>
    seatsIn(draft, side).map((seat, _, all) => ({
      seat,
      player: players[seat.id] ?? A_PERSON,
      units: units.filter((unit) => unit.seat === seat.id),
      chosenUnit: selected?.unit.id,
      onChange: (player) => choose({ players: { ...players, [seat.id]: player } }),
      onChooseUnit: (unit) => setChosen(unit === selected?.unit.id ? undefined : unit),
      onTake: (unit) => all.length > 1 && give(side, unit, seat.id),
      onRemove:
        all.length > 1
          ? () =>
              choose({
                draft: withSeats(
                  draft,
                  workshop,
                  side,
                  all.filter((each) => each !== seat),
                ),
                players: { ...players, [seat.id]: A_PERSON },
              })
          : undefined,
    }));
  const emptySeatOf = (side: number) =>
    seatsOf(side).find(({ player }) => !player.name && player.plays === 'human')?.seat;

  function addPlayer(side: number, name: string) {
    const next = emptySeatOf(side) ? draft : withSeatAdded(draft, workshop, side);
    const id = (emptySeatOf(side) ?? seatsIn(next, side).at(-1))?.id ?? '';
    choose({ draft: next, players: { ...players, [id]: { ...(players[id] ?? A_PERSON), name } } });
  }

  function strengthOf(side: number): string {
    const all = unitsIn(draft, workshop, side);
    const seen = trial.problems ? all : all.filter(({ id }) => withId(units, String(id)));
    const [points, limit] = [
      pointsBySide(
        withUnits(draft, workshop, side, seen),
        workshop,
        listings.map(({ written }) => written),
      )[side],
      limitOf(draft),
    ];
    return `${points}${limit ? ` of ${limit}` : ''} points${seen.length < all.length ? ', and hidden forces' : ''}`;
  }

  const { title, summary, houseRules } = asWritten.scenario;
  const period = game.missions.periodOf?.(view.open) ?? 'turn';
  const hasRoom = hasTeams(game) && view.open.seats.length < MOST_SEATS;
  const { turnStep } = game.referee;
  const teammates = selected ? seatsIn(draft, selected.owner) : [];
  return (
    <main className="lobby">
      <section className="briefing" aria-label="Briefing">
        <PageHeader title={title}>
          <p>
            {titleOfRuleset(bench.ruleset)}, up to {counted(Number(draft.turnLimit), period)}. {summary}
          </p>
        </PageHeader>
        <Goals game={game} open={view.open} />
        <PreviewMap scene={scene} />
        <div className="chips selection">
          {selected ? (
            <>
              <strong>{selected.name}</strong>
              {drawn && turnStep && <IconButton icon={RotateCcw} label="Turn left" onPress={() => turn(-turnStep)} />}
              {drawn && turnStep && <IconButton icon={RotateCw} label="Turn right" onPress={() => turn(turnStep)} />}
              {teammates.length > 1 && (
                <Choice
                  label="Commanded by"
                  options={teammates.map((seat) => ({ value: seat.id, label: nameOf(seat) }))}
                  value={withId(units, String(selected.unit.id))?.seat ?? ''}
                  onChange={(seat) => give(selected.owner, String(selected.unit.id), seat)}
                />
              )}
            </>
          ) : (
            <span className="quiet">
              Drag a unit to deploy it elsewhere. {CLICK} it to turn it, or to give it to a team-mate.
            </span>
          )}
          <PrintButton
            pages={
              trial.view &&
              (() => (
                <GameCards
                  yard={bench}
                  open={{ ...view.open, seats: view.open.seats.map((seat) => ({ ...seat, name: nameOf(seat) })) }}
                  title={title}
                  summary={summary}
                />
              ))
            }
          />
        </div>
      </section>
      <div className="sides">
        {sidesIn(draft).map(({ id, name }, side) => (
          <SideCard
            key={String(id)}
            side={side}
            name={String(name)}
            strength={strengthOf(side)}
            seats={seatsOf(side)}
            onAddPlayer={hasRoom ? (player) => addPlayer(side, player) : undefined}
            onPickForces={() => setPicking(side)}
          />
        ))}
        <MissionCard {...{ bench, draft, view, moving, period }} onChange={(changed) => choose({ draft: changed })} />
        <HouseRules
          game={game}
          usual={houseRules}
          hasSecrets={keepsSecrets(sound as Game)}
          choices={choices}
          onChange={choose}
        />
        <footer className="begin">
          {picking === undefined && <Problems problems={trial.problems} within={whole} />}
          {outcome}
          <TextField value={choices.seed} onChange={(seed) => choose({ seed })} inputMode="numeric">
            <Label>Seed for the dice</Label>
            <Input placeholder="None: fresh dice" />
          </TextField>
          <Button
            className="button primary"
            isDisabled={!trial.loaded}
            onPress={() => attempt(() => trial.loaded && begin(trial.loaded, choices))}
          >
            Begin
          </Button>
        </footer>
      </div>
      {picking !== undefined && (
        <ForcePicker
          {...{ bench, shelf, draft, listings }}
          side={picking}
          opening={scene}
          problems={trial.problems}
          onChange={(picked) => choose({ draft: picked, hasPicked: true })}
          onClose={() => setPicking(undefined)}
        />
      )}
    </main>
  );
}
