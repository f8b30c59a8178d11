import './boxes.css';
import { sequence } from '#support/lists';

interface Props {
  name: string;
  full: number;
  left: number;
  colour?: string;
}

/** A row of boxes as on a paper sheet, crossed off from the right. */
export function BoxTrack({ name, full, left, colour }: Props) {
  return (
    <span className="box-track" role="img" aria-label={`${name}: ${left} of ${full}`} style={{ color: colour }}>
      {sequence(full).map((box) => (
        <i key={box} className={box < left ? undefined : 'lost'} />
      ))}
    </span>
  );
}
