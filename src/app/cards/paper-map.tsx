import { hexCentre, hexCorners } from '#geometry/hex';
import type { Point } from '#geometry/point';
import { Silhouette } from '#kit/ui/sheet/silhouette.tsx';
import { boundsOf, cellCorners, columnLetters, zoneCorners } from '#scene/cells';
import { emblemOf } from '#scene/palette';
import type { Board, Overlay, Scene } from '#scene/scene';
import { groupBy, sequence } from '#support/lists';
import { listed } from '#support/words';

const INCHES_A_LINE = 6;
/** On average, as a share of its height. */
const LETTER_WIDTH = 0.56;
/** Lettering, and the smallest that a piece is drawn, as shares of the map's width. */
const SHARES = { text: 1 / 62, piece: 1 / 36 };

const pathOf = (corners: readonly Point[]) =>
  `M${corners.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`;

interface Label {
  at: Point;
  text: string;
}

interface Ruling {
  outlines: Point[][];
  labels: Label[];
}

function rulingOf(board: Board): Ruling {
  if (board.kind === 'zones') {
    const labels = board.zones.map(({ name, at, height }) => ({
      at: { x: at.x, y: at.y - height * 0.36 },
      text: name,
    }));
    return { outlines: board.zones.map(zoneCorners), labels };
  }
  if (board.kind === 'hexes') {
    const [columns, rows] = [sequence(board.columns, 1), sequence(board.rows, 1)];
    const edge = [...columns.map((col) => ({ col, row: 0 })), ...rows.map((row) => ({ col: 0, row }))];
    return {
      outlines: columns.flatMap((col) => rows.map((row) => hexCorners({ col, row }))),
      labels: edge
        .filter(({ col, row }) => (col + row) % 2 === 1)
        .map((hex) => ({
          at: hex.row === 0 ? hexCentre(hex) : { x: hexCentre(hex).x, y: hexCentre({ ...hex, col: 1 }).y },
          text: String(hex.col + hex.row).padStart(2, '0'),
        })),
    };
  }
  const [{ most }, step] = [boundsOf(board), board.kind === 'table' ? INCHES_A_LINE : 1];
  const [xs = [], ys = []] = [most.x, most.y].map((length) => [
    ...sequence(Math.ceil(length / step)).map((line) => line * step),
    length,
  ]);
  const [gap, isNamed] = [most.x * SHARES.text * 1.4, board.kind === 'squares'];
  const marks = (lines: number[]) => (isNamed ? lines.slice(0, -1) : lines);
  return {
    outlines: [
      ...xs.map((x) => [
        { x, y: 0 },
        { x, y: most.y },
      ]),
      ...ys.map((y) => [
        { x: 0, y },
        { x: most.x, y },
      ]),
    ],
    labels: [
      ...marks(xs).map((x) => ({
        at: { x: x + (isNamed ? 0.5 : 0), y: -gap },
        text: isNamed ? columnLetters(x) : `${x}″`,
      })),
      ...marks(ys).map((y) => ({
        at: { x: -gap, y: y + (isNamed ? 0.5 : 0) },
        text: isNamed ? String(y + 1) : `${y}″`,
      })),
    ],
  };
}

const shadingOf = (board: Board, overlay: Overlay): Point[][] =>
  overlay.kind === 'cells'
    ? overlay.cells.map((at) => cellCorners(board, at))
    : overlay.kind === 'area'
      ? [overlay.corners]
      : [];

/** Each goes down a line at a time until it is clear of those before it. `size` is the lettering's height. */
function keptApart(names: readonly Label[], size: number): Label[] {
  const placed: Label[] = [];
  const clash = (one: Label, other: Label) =>
    Math.abs(one.at.y - other.at.y) < size * 0.99 &&
    Math.abs(one.at.x - other.at.x) < ((one.text.length + other.text.length) * size * LETTER_WIDTH) / 2;
  for (const { at, text } of names) {
    const label = { at: { ...at }, text };
    while (placed.some((other) => clash(label, other))) label.at.y += size;
    placed.push(label);
  }
  return placed;
}

/** A scene in ink on white. */
export function PaperMap({ scene: { board, terrain = [], pieces, overlays } }: { scene: Scene }) {
  const { least, most } = boundsOf(board);
  const width = most.x - least.x;
  const [text, margin] = [width * SHARES.text, width / 22];
  const { outlines, labels } = rulingOf(board);
  const units = pieces.filter(({ minor }) => !minor);
  const sizeOf = (size: number) => Math.max(size, width * SHARES.piece);
  const names = groupBy(units, ({ at }) => `${at.x} ${at.y}`).flatMap(([first, ...others]) =>
    first
      ? {
          at: { x: first.at.x, y: first.at.y + sizeOf(first.size) / 2 + text * 0.6 },
          text: `${emblemOf(first.side)} ${listed([first, ...others].map(({ label = '' }) => label))}`,
        }
      : [],
  );
  const words = [
    ...labels,
    ...overlays.flatMap((overlay) => (overlay.kind === 'label' ? overlay : [])),
    ...(board.kind === 'hexes' ? [] : terrain).map(({ at, kind, label = kind }) => ({
      at: { x: at.x, y: at.y - (kind === 'objective' ? 0.3 : 0) },
      text: label,
    })),
    ...keptApart(names, text),
  ].map((word, key) => ({ ...word, key }));

  return (
    <svg
      className="paper-map"
      viewBox={`${least.x - margin} ${least.y - margin} ${width + 2 * margin} ${most.y - least.y + 2 * margin}`}
      role="img"
      aria-label="The map"
    >
      <path
        d={overlays
          .flatMap((overlay) => shadingOf(board, overlay))
          .map(pathOf)
          .join('')}
        fill="#ffe9a8"
      />
      {terrain.map(({ kind, at, size = 1 }) => (
        <circle
          key={`${kind} ${at.x} ${at.y}`}
          cx={at.x}
          cy={at.y}
          r={size * (board.kind === 'table' ? 0.5 : 0.44)}
          data-kind={kind}
          strokeWidth={text / 8}
        />
      ))}
      <path d={outlines.map(pathOf).join('')} fill="none" stroke="#999" strokeWidth={text / 25} />
      {units.map(({ id, at, heading, model, size }) => (
        <g key={id} transform={`translate(${at.x} ${at.y}) rotate(${heading})`}>
          <Silhouette model={model} size={sizeOf(size)} />
        </g>
      ))}
      <g
        fontSize={text}
        textAnchor="middle"
        dominantBaseline="middle"
        stroke="#fff"
        strokeWidth={text / 5}
        paintOrder="stroke"
      >
        {words.map(({ key, at, text }) => (
          <text key={key} x={at.x} y={at.y}>
            {text}
          </text>
        ))}
      </g>
    </svg>
  );
}
