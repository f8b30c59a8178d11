import { Term } from '#kit/ui/terms/terms.tsx';
import type { AttackOdds } from '#rules/company/combat/odds';
import type { Effect } from '#rules/company/combat/roll';
import { percent } from '#support/words';
import { EFFECT_NAMES } from '../words';

const BEST_FIRST: readonly Effect[] = ['eliminated', 'hit', 'shaken', 'none'];

export function OddsTable({ odds: { effect, mishap } }: { odds: AttackOdds }) {
  const possible = BEST_FIRST.filter((each) => effect[each] > 0);
  return (
    <div className="attack-odds">
      <div className="bar" aria-hidden>
        {possible.map((each) => (
          <i key={each} data-effect={each} style={{ flexGrow: effect[each] * 100 }} />
        ))}
      </div>
      <ul aria-label="Odds">
        {possible.map((each) => (
          <li key={each} data-effect={each}>
            <Term name={EFFECT_NAMES[each]} /> <strong>{percent(effect[each])}</strong>
          </li>
        ))}
      </ul>
      {mishap.none < 1 && (
        <p className="quiet">
          Risk to the psychic: shaken {percent(mishap.shaken)}, eliminated {percent(mishap.eliminated)}.
        </p>
      )}
    </div>
  );
}
