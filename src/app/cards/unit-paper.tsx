import { ahead } from '#geometry/point';
import type { PaperArc, PaperTable, PaperTrack, PaperUnit } from '#kit/paper';
import { Portrait } from '#kit/ui/sheet/portrait.tsx';
import type { Model } from '#scene/model';
import { sequence } from '#support/lists';

/** More boxes than this are no help to a pencil. */
const MOST_BOXES = 60;
const CENTRE = { x: 0, y: 0 };
const RADIUS = 10;

function Track({ track: { name, value, full } }: { track: PaperTrack }) {
  return (
    <li className="paper-track">
      <span>
        {name} <b>{full}</b>
      </span>
      {full > MOST_BOXES ? (
        <span className="to-write">{value < full && value}</span>
      ) : (
        <span>
          {sequence(full).map((box) => (
            <i key={box} data-lost={box >= value || undefined} />
          ))}
        </span>
      )}
    </li>
  );
}

function wedgePath({ centre, spread }: PaperArc['wedges'][number]): string {
  const rim = sequence(13).map((step) => ahead(CENTRE, centre - spread / 2 + (spread * step) / 12, RADIUS));
  return `M0 0${rim.map(({ x, y }) => `L${x.toFixed(2)} ${y.toFixed(2)}`).join('')}Z`;
}

function Arc({ arc: { name, wedges, weapons } }: { arc: PaperArc }) {
  return (
    <li className="paper-arc">
      <svg viewBox="-11 -11 22 22" role="img" aria-label={`Arc ${name}, with the bow up`}>
        <circle r={RADIUS} fill="none" stroke="#000" strokeWidth={0.4} />
        <path d={wedges.map(wedgePath).join('')} fill="#aaa" />
        <path d="M0 -4L2.5 3L0 1.5L-2.5 3Z" />
      </svg>
      <div>
        <b>{name}</b>
        {weapons
          .map((weapon, key) => ({ ...weapon, key }))
          .map(({ key, name, isLost, note }) => (
            <p key={key}>
              <i data-lost={isLost || undefined} /> {name} <small>{note}</small>
            </p>
          ))}
      </div>
    </li>
  );
}

export function Table({ table: { title, columns, rows } }: { table: PaperTable }) {
  const places = sequence(columns.length);
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {sequence(rows.length + 1).map((row) => {
          const [cells, Cell] = row === 0 ? ([columns, 'th'] as const) : ([rows[row - 1], 'td'] as const);
          return (
            <tr key={row}>
              {places.map((place) => (
                <Cell key={place}>{cells?.[place]}</Cell>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function UnitPaper({ name, model, unit }: { name: string; model: Model | undefined; unit: PaperUnit }) {
  const { design, facts, shields, tracks, arcs, tables, scale } = unit;
  return (
    <section className="unit-paper" data-small={arcs || tables ? undefined : true}>
      <header>
        {model && !shields && <Portrait model={model} size={30} />}
        <div>
          <h3>{name}</h3> {design}
          <p>
            {Object.entries(facts).map(([fact, value]) => (
              <span key={fact}>
                {fact} <b>{value}</b>
              </span>
            ))}
          </p>
        </div>
      </header>
      <div className="boxes">
        {shields && (
          <ul className="paper-shields">
            {shields.map((track) => (
              <Track key={track.name} track={track} />
            ))}
            <li>{model && <Portrait model={model} size={64} />}</li>
          </ul>
        )}
        <ul className="tracks">
          {tracks
            .filter(({ full }) => full > 0)
            .map((track) => (
              <Track key={track.name} track={track} />
            ))}
        </ul>
      </div>
      <div className="tables">
        <ul className="arcs">
          {arcs?.map((arc) => (
            <Arc key={arc.name} arc={arc} />
          ))}
        </ul>
        {tables?.map((table) => (
          <Table key={table.title} table={table} />
        ))}
      </div>
      {scale && (
        <p className="scale">
          <b>{scale.name}</b>
          {sequence(scale.most + 1).map((point) => (
            <span key={point}>{point}</span>
          ))}
        </p>
      )}
    </section>
  );
}
