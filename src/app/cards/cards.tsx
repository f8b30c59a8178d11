import './cards.css';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, Modal } from 'react-aria-components';
import type { OpenState } from '#engine/contract';
import { firstSeatOf, sideName, teamOf } from '#engine/roster';
import type { Yard } from '#files/forces';
import { titleOfRuleset } from '#games/registry';
import { withArrivalsShown } from '#kit/drafts';
import { goalText, rewardText } from '#kit/goals';
import type { Design } from '#kit/workshop';
import { standingsOf } from '#rules/shared/missions/standing';
import { goalsOf, type MissionState, type MissionUnit } from '#rules/shared/missions/state';
import { emblemOf } from '#scene/palette';
import { unique, withId } from '#support/lists';
import { listed } from '#support/words';
import { Page, Pages } from './pages';
import { PaperMap } from './paper-map';
import { Table, UnitPaper } from './unit-paper';

function unitsOf({ game }: Yard, open: OpenState): (MissionUnit & { seat: string })[] {
  const left = standingsOf(game.missions, open).filter(({ status }) => status === 'in-play' || status === 'awaited');
  return left.map(({ unit }) => ({ ...unit, seat: unit.seat ?? firstSeatOf(open, unit.side) }));
}

interface CardProps {
  yard: Yard;
  open: OpenState;
  title: string;
  note: string;
  units: readonly MissionUnit[];
}

export function Card({ yard: { workshop }, open, units, ...heading }: CardProps) {
  const { designs } = open as OpenState & { designs: Record<string, Design> };
  const papers = units.map((unit) => {
    const design = designs[unit.design];
    return (
      <UnitPaper
        key={`unit ${unit.id}`}
        name={unit.name}
        model={design && workshop.modelOf(design)}
        unit={workshop.paper.unit(open, unit)}
      />
    );
  });
  const tables = (
    <div key="tables" className="tables">
      {workshop.paper.tables(open, units).map((table) => (
        <Table key={table.title} table={table} />
      ))}
    </div>
  );
  return <Pages key={units.length} {...heading} blocks={[...papers, tables]} />;
}

interface GameProps {
  yard: Yard;
  open: MissionState;
  title: string;
  summary: string;
}

function Briefing({ yard, open, title, summary }: GameProps) {
  const { game } = yard;
  const units = unitsOf(yard, open);
  const scene = game.scene(withArrivalsShown(game, { open, secrets: {} }));
  const arrivalText = ({ id, name }: MissionUnit) => {
    const arrival = open.mission?.arrivals.find(({ unit }) => unit.id === id);
    if (!arrival) return name;
    return arrival.replaces
      ? `${name} (if ${withId(units, arrival.replaces)?.name ?? 'a unit'} is lost)`
      : `${name} (turn ${arrival.turn})`;
  };
  const kinds = scene.board.kind === 'hexes' ? unique(scene.terrain?.map(({ kind }) => kind) ?? []) : [];
  return (
    <Page title={title} note={`${titleOfRuleset(game.ruleset.id)} · ${game.progress(open)}`}>
      <p className="briefing">
        {summary} {game.scoring.aim(open)}
      </p>
      <div className="forces">
        {open.sides.map(({ id, name }, side) => (
          <section key={id}>
            <h3>
              {emblemOf(side)} {name}
            </h3>
            {teamOf(open, id).map((seat) => (
              <p key={seat.id}>
                {seat.name !== name && <b>{seat.name}: </b>}
                {listed(units.filter((unit) => unit.seat === seat.id).map(arrivalText))}
              </p>
            ))}
            {goalsOf(open)
              .map((goal, key) => ({ goal, key }))
              .filter(({ goal }) => goal.side === id && goal.outcome === 'open')
              .map(({ goal, key }) => (
                <p key={key}>
                  <i /> Goal: {goalText(game.missions, open, goal)} ({rewardText(goal)}).
                </p>
              ))}
          </section>
        ))}
      </div>
      <PaperMap scene={scene} />
      {kinds.length > 0 && <p>The discs are {listed(kinds)}.</p>}
    </Page>
  );
}

/** The briefing with its map, and a card for each player. */
export function GameCards(props: GameProps) {
  const { yard, open, title } = props;
  const units = unitsOf(yard, open);
  return (
    <>
      <Briefing {...props} />
      {open.seats.map(({ id, name, side }) => (
        <Card
          key={id}
          yard={yard}
          open={open}
          title={name}
          note={unique([name, sideName(open, side), title])
            .slice(1)
            .join(' · ')}
          units={units.filter(({ seat }) => seat === id)}
        />
      ))}
    </>
  );
}

/** Shows pages as they will be printed. */
export function PrintPreview({ onClose, children }: { onClose(): void; children: ReactNode }) {
  return (
    <Modal className="print-preview" isOpen onOpenChange={onClose}>
      <Dialog aria-label="Cards to print">
        <div className="actions">
          <Button className="button" slot="close">
            Close
          </Button>
          <Button className="button primary" onPress={() => window.print()}>
            <Printer size={15} /> Print
          </Button>
        </div>
        {children}
      </Dialog>
    </Modal>
  );
}
