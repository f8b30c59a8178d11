import './phones.css';
import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import type { SeatLink } from './phones';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : []))).join('');
  return (
    <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" aria-hidden="true">
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function SeatCodes({ links, toolsOf }: { links: readonly SeatLink[]; toolsOf?(link: SeatLink): ReactNode }) {
  return (
    <ul className="seat-codes">
      {links.map((each) => (
        <li key={each.seat} style={sideStyle(each.side)}>
          <SideMark side={each.side}>{each.name}</SideMark>
          {each.link ? (
            <a
              href={each.link}
              target="_blank"
              rel="noreferrer"
              data-seat={each.seat}
              aria-label={`The seat of ${each.name}`}
            >
              <QrCode text={each.link} />
              <small>{new URL(each.link).host}</small>
            </a>
          ) : (
            <p data-connected={each.isConnected || undefined}>
              <Smartphone size={40} />
              {each.isConnected ? 'On a phone' : 'Its phone is away'}
            </p>
          )}
          {toolsOf?.(each)}
        </li>
      ))}
    </ul>
  );
}
