import type { Ref } from 'react';
import type { OpenState } from '#engine/contract';
import type { Roll } from '#engine/dice';
import { luckOf, luckText } from '#engine/luck';
import { sideIndex } from '#engine/roster';
import type { Point } from '#geometry/point';
import { type AfterAction, resultText, type Sample } from '#kit/report';
import { boundsAround, boundsOf, cornersOf, zoneCorners } from '#scene/cells';
import { colourOf, emblemOf } from '#scene/palette';
import { percent } from '#support/words';

// Colours are attributes and not styles, so that the picture stands alone once it is saved.
const INK = { paper: '#0b1424', board: '#060c18', line: '#26395a', text: '#dce8f7', quiet: '#93a7c4' };
const DASHES = ['none', '8 4', '2 4', '10 4 2 4', '14 6', '4 8'];
const [WIDTH, MARGIN] = [900, 28];
const MAP = { top: 104, width: WIDTH - 2 * MARGIN, height: 430 };
const CHART = { top: 590, left: 64, width: WIDTH - 64 - 190, height: 150 };
const NAME = { width: 90, height: 14 };
const LUCK = { top: 800, row: 22 };
/** With more pieces than this their names would cover one another. */
const MOST_NAMED = 12;

const pointsOf = (points: readonly Point[]) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
const strokeOf = (side: number) => ({
  fill: 'none',
  stroke: colourOf(side),
  strokeWidth: 2,
  strokeDasharray: DASHES[side],
  strokeLinejoin: 'round' as const,
});

/** Each name moves down until it covers no earlier one. */
function stacked(spots: readonly Point[]): Point[] {
  const taken: Point[] = [];
  for (const spot of spots) {
    let { y } = spot;
    while (taken.some((other) => Math.abs(other.x - spot.x) < NAME.width && Math.abs(other.y - y) < NAME.height)) y++;
    taken.push({ x: spot.x, y });
  }
  return taken;
}

function Tracks({ report: { scene, trails } }: { report: AfterAction }) {
  const { board, terrain = [] } = scene;
  const isWhole = board.kind === 'squares' || board.kind === 'zones' || trails.length === 0;
  const { least, most } = boundsAround(
    isWhole ? cornersOf(boundsOf(board)) : trails.flatMap(({ points }) => cornersOf(boundsAround(points))),
    isWhole ? 0.3 : 2.5,
  );
  const scale = Math.min(MAP.width / (most.x - least.x), MAP.height / (most.y - least.y));
  const onPaper = ({ x, y }: Point) => ({
    x: MAP.width / 2 + (x - (least.x + most.x) / 2) * scale,
    y: MAP.height / 2 + (y - (least.y + most.y) / 2) * scale,
  });
  const grounds =
    board.kind === 'zones'
      ? board.zones.map((zone) => ({ name: zone.name, corners: zoneCorners(zone) }))
      : [{ name: '', corners: cornersOf(boundsOf(board)) }];
  const ends = trails.map(({ points }) => onPaper(points.at(-1) ?? least));
  const nameSpots = stacked(ends);

  return (
    <svg x={MARGIN} y={MAP.top} width={MAP.width} height={MAP.height} aria-hidden="true">
      {grounds.map(({ name, corners }) => (
        <g key={name}>
          <polygon points={pointsOf(corners.map(onPaper))} fill={INK.board} stroke={INK.line} />
          <text {...onPaper(boundsAround(corners).least)} dx={5} dy={14} fill={INK.quiet} fontSize={11}>
            {name}
          </text>
        </g>
      ))}
      {terrain.map(({ kind, at, size = 1 }) => (
        <circle
          key={`${kind} ${at.x} ${at.y}`}
          cx={onPaper(at).x}
          cy={onPaper(at).y}
          r={0.45 * size * scale}
          fill={INK.line}
          opacity={0.6}
        />
      ))}
      {trails
        .map((trail, key) => ({ ...trail, key, end: ends[key] }))
        .map(({ key, name, side, points, isLost, end }) => (
          <g key={key} fill={colourOf(side)}>
            <polyline points={pointsOf(points.map(onPaper))} {...strokeOf(side)} opacity={0.7} />
            <text {...end} dy={5} textAnchor="middle" fontSize={16}>
              {isLost ? '✕' : emblemOf(side)}
            </text>
            {trails.length <= MOST_NAMED && (
              <text {...nameSpots[key]} dx={10} dy={-8} fontSize={12}>
                {name}
              </text>
            )}
          </g>
        ))}
    </svg>
  );
}

function Damage({ open, samples }: { open: OpenState; samples: readonly Sample[] }) {
  const xOf = (index: number) => (CHART.width * index) / Math.max(1, samples.length - 1);
  const yOf = (share: number) => CHART.height * (1 - share);
  const turns = samples.flatMap(({ progress }, index) =>
    progress === samples[index - 1]?.progress ? [] : [{ progress, x: xOf(index) }],
  );
  return (
    <g transform={`translate(${CHART.left} ${CHART.top})`} fill={INK.quiet} fontSize={11}>
      {[0, 0.5, 1].map((share) => (
        <g key={share} transform={`translate(0 ${yOf(share)})`}>
          <line x2={CHART.width} stroke={INK.line} />
          <text x={-6} dy={4} textAnchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      {turns.map(({ x }) => (
        <line key={x} x1={x} x2={x} y2={CHART.height + 4} stroke={INK.line} />
      ))}
      <text y={CHART.height + 18}>{samples[0]?.progress}</text>
      <text x={CHART.width} y={CHART.height + 18} textAnchor="end">
        {samples.at(-1)?.progress}
      </text>
      {open.sides.map(({ id, name }, side) => (
        <g key={id}>
          <polyline
            points={pointsOf(samples.map(({ damage }, index) => ({ x: xOf(index), y: yOf(damage[side] ?? 0) })))}
            {...strokeOf(side)}
          />
          <text x={CHART.width + 14} y={10 + side * 20} fill={colourOf(side)} fontSize={13}>
            {emblemOf(side)} {name} {percent(samples.at(-1)?.damage[side] ?? 0)}
          </text>
        </g>
      ))}
    </g>
  );
}

interface Props {
  ref: Ref<SVGSVGElement>;
  title: string;
  open: OpenState;
  report: AfterAction;
  rolls: readonly Roll[];
}

export function ReportPicture({ ref, title, open, report, rolls }: Props) {
  const rollers = open.seats.flatMap((seat) => {
    const luck = luckOf(rolls, seat.id);
    return luck ? [{ ...seat, luck }] : [];
  });
  const height = LUCK.top + rollers.length * LUCK.row;
  const label = `The tracks of each piece, and damage over time. ${open.sides.map(({ name }, side) => `${name} lost ${percent(report.samples.at(-1)?.damage[side] ?? 0)}.`).join(' ')}`;
  return (
    <svg
      ref={ref}
      className="report-picture"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={label}
      fontFamily="Inter Variable, system-ui, sans-serif"
      fontSize={13}
      fill={INK.quiet}
    >
      <rect width={WIDTH} height={height} fill={INK.paper} />
      <text x={MARGIN} y={42} fontSize={24} fontWeight={650} fill={INK.text}>
        {title}
      </text>
      <text x={MARGIN} y={66} fill={INK.text}>
        {resultText(open)}
      </text>
      <text x={MARGIN} y={MAP.top - 10}>
        Tracks. A cross marks a loss.
      </text>
      <Tracks report={report} />
      <text x={MARGIN} y={CHART.top - 18}>
        Damage and losses, as a share of each force
      </text>
      <Damage open={open} samples={report.samples} />
      {rollers.map(({ id, name, side, luck }, row) => (
        <text key={id} x={MARGIN} y={LUCK.top - 6 + row * LUCK.row} fill={colourOf(sideIndex(open, side))}>
          {name}: {luckText(luck)}
        </text>
      ))}
    </svg>
  );
}
