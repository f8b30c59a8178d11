import { type CSSProperties, useMemo } from 'react';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import type { Gauge, Piece } from '#scene/scene';
import { sum } from '#support/lists';
import { counted, percent } from '#support/words';
import type { Show } from './receiver';

/** The rows that fit at full size. */
const ROOMY_ROWS = 14;
/** More rows than this could not be read across a room, so each piece becomes a bar alone. */
const MOST_ROWS = 22;

function Bar({ kind, gauges }: { kind: 'hull' | 'shields'; gauges: readonly Gauge[] }) {
  const full = sum(gauges.map((gauge) => gauge.full));
  if (full === 0) return null;
  const left = percent(sum(gauges.map(({ value }) => value)) / full);
  return (
    <span
      className={`bar ${kind}`}
      role="img"
      aria-label={`${kind} ${left}`}
      style={{ '--left': left } as CSSProperties}
    />
  );
}

function PieceStatus({ piece: { label, health, shields = [] }, isNamed }: { piece: Piece; isNamed: boolean }) {
  return (
    <li>
      <span className={isNamed ? 'name' : 'unseen'}>{label}</span>
      <Bar kind="shields" gauges={shields} />
      <Bar kind="hull" gauges={[health ?? { value: 1, full: 1 }]} />
    </li>
  );
}

export function FleetStatus({ show: { game, playback } }: { show: Show }) {
  const { view } = useStore(playback.shown);
  const pieces = useMemo(() => game.scene(view).pieces.filter(({ minor }) => !minor), [game, view]);
  const rows = pieces.length + view.open.sides.length;
  const isNamed = rows <= MOST_ROWS;
  return (
    <aside
      className="fleet-status"
      aria-label="Forces"
      data-named={isNamed || undefined}
      data-crowded={(isNamed && rows > ROOMY_ROWS) || undefined}
    >
      {view.open.sides.map(({ id, name }, side) => {
        const own = pieces.filter((piece) => piece.side === side);
        return (
          <section key={id} style={sideStyle(side)}>
            <h2>
              <SideMark side={side}>{name}</SideMark>
            </h2>
            {(!isNamed || own.length === 0) && <p>{counted(own.length, 'unit')} on the map</p>}
            <ul>
              {own.map((piece) => (
                <PieceStatus key={piece.id} piece={piece} isNamed={isNamed} />
              ))}
            </ul>
          </section>
        );
      })}
    </aside>
  );
}
