import { modelOf } from '#games/fc-madness/models/index';
import { DEGREES_PER_FACING, FACINGS } from '#geometry/hex';
import { ahead } from '#geometry/point';
import { Silhouette } from '#kit/ui/sheet/silhouette.tsx';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import type { Design } from '#rules/fc-madness/design';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import type { Shield, Ship } from '#rules/fc-madness/state';
import { sequence } from '#support/lists';

const CENTRE = { x: 0, y: 0 };
const INNER_EDGE = 60;
const BANK = { width: 66, depth: 20 };

/** One shield's boxes, in rows along a side of the hex, crossed off from the outside in. */
function ShieldBank({ shield, full, left }: { shield: Shield; full: number; left: number }) {
  const columns = Math.max(10, Math.ceil(Math.sqrt((full * BANK.width) / BANK.depth)));
  const size = BANK.width / columns;
  const side = size - 1.2;
  const cross = `m0 0l${side} ${side}m0 ${-side}l${-side} ${side}`;
  const boxes = sequence(full).map((box) => {
    const row = Math.floor(box / columns);
    const inRow = Math.min(columns, full - row * columns);
    return `M${((box % columns) - inRow / 2) * size} ${-INNER_EDGE - (row + 1) * size}h${side}v${side}h${-side}z`;
  });
  const label = ahead(CENTRE, shield * DEGREES_PER_FACING, INNER_EDGE - 13);
  return (
    <g>
      <title>{`Shield ${shieldName(shield)}: ${left} of ${full}`}</title>
      <g transform={`rotate(${shield * DEGREES_PER_FACING})`}>
        <path className="box" d={boxes.slice(0, left).join('')} />
        <path
          className="box lost"
          d={boxes
            .slice(left)
            .map((box) => box + cross)
            .join('')}
        />
      </g>
      <text x={label.x} y={label.y} className={left === 0 ? 'down' : undefined}>
        <tspan className="number">{shieldName(shield)} </tspan>
        {left}
      </text>
    </g>
  );
}

export function ShieldRing({ ship, design }: { ship: Ship; design: Design }) {
  return (
    <svg className="shield-ring" viewBox="-88 -84 176 168" aria-label="Shields">
      <Silhouette model={modelOf(design).model} size={54} />
      {FACINGS.map((shield) => (
        <ShieldBank
          key={shield}
          shield={shield}
          full={design.shields[shield] ?? 0}
          left={shieldStrength(ship, shield)}
        />
      ))}
    </svg>
  );
}
