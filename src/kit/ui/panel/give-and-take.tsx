import './give-and-take.css';

export interface Side {
  /** A mean or a chance, ready to read. */
  figure: string;
  /** Such as "to Shrike at 5″". */
  detail?: string;
}

/** The harm that a choice would let a player do, beside what the enemy could do in return. */
export function GiveAndTake({ give, take }: { give: Side; take: Side }) {
  return (
    <dl className="give-and-take" aria-label="Give and take">
      {Object.entries({ Give: give, Take: take }).map(([verb, { figure, detail }]) => (
        <div key={verb}>
          <dt>{verb}</dt>{' '}
          <dd>
            <b>{figure}</b> {detail}{' '}
          </dd>
        </div>
      ))}
    </dl>
  );
}
