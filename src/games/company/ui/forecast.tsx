import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { forecastOf } from '#rules/company/combat/odds';
import type { Plan } from '#rules/company/combat/targeting';
import { factorsOf, termsOf } from '#rules/company/combat/terms';
import type { Battle } from '#rules/company/state';
import { capitalised, listed } from '#support/words';
import { goalText, REROLL_NAMES } from '../words';
import { OddsTable } from './odds-table';

/** The roll that an attack would make, what bears on it, and its odds. */
export function Forecast({ battle, plan }: { battle: Battle; plan: Plan }) {
  const terms = termsOf(battle, plan);
  const rerolls = terms.rerolls.map((reroll) => REROLL_NAMES[reroll]);
  return (
    <>
      <p>
        <strong>
          2D6{terms.bonus > 0 && ` + ${terms.bonus}`} <Explained>{goalText(terms)}</Explained>
        </strong>
        <small className="factors quiet">
          {factorsOf(battle, plan).map(({ rule, text }) => (
            <RuleTerm key={rule} rule={rule}>
              {capitalised(text)}.
            </RuleTerm>
          ))}
          {rerolls.length > 0 && <RuleTerm rule="company/one-reroll">May re-roll {listed(rerolls, 'or')}.</RuleTerm>}
        </small>
      </p>
      <OddsTable odds={forecastOf(terms)} />
    </>
  );
}
