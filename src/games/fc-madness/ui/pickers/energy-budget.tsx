import { budgetOf, shortfallText } from '#games/fc-madness/budget';
import { Stepper } from '#kit/ui/controls/controls.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { doublingYield } from '#rules/fc-madness/power/doubling';
import { energyAfterPlot } from '#rules/fc-madness/power/plot';
import type { Battle, Plot, Ship } from '#rules/fc-madness/state';

interface Props {
  battle: Battle;
  ship: Ship;
  plot: Plot;
  reserve: number;
  onReserve(reserve: number): void;
}

/** The turn's energy as a bar. What the ship does not have is hatched. */
export function EnergyBudget({ battle, ship, plot, reserve, onReserve }: Props) {
  const budget = budgetOf(battle, ship, plot, reserve);
  const { spare } = budget;
  const supply = ship.energy + doublingYield(ship, plot.doubled);
  const shares = [...budget.shares, ...(spare >= 0 ? [{ use: 'spare', label: 'spare', amount: spare }] : [])];
  // A plot that cannot itself be paid for is refused, which says enough.
  const shortfall = energyAfterPlot(battle, ship, plot) >= 0 && shortfallText(budget);
  return (
    <div className="budget">
      <div className="bar" aria-hidden>
        {shares.map(({ use, label, amount }) => (
          <i key={label} data-use={use} style={{ flexGrow: amount }} />
        ))}
        {spare < 0 && <b style={{ width: `${(100 * -spare) / (supply - spare)}%` }} />}
      </div>
      <ul aria-label="Energy budget">
        {shares
          .filter(({ use }) => use !== 'reserve')
          .map(({ use, label, amount }) => (
            <li key={label} data-use={use}>
              <b>{makeEnergyText(amount)}</b> <Explained>{label}</Explained>
            </li>
          ))}
      </ul>
      <span data-use="reserve">
        <Term name="reserve" />
        <Stepper label="reserve" value={reserve} most={Math.floor(supply)} onChange={onReserve} />
      </span>
      <p className={shortfall ? 'shortfall' : 'quiet'} role="status">
        {shortfall || (spare >= 0 && 'Every weapon is paid for.')}
      </p>
    </div>
  );
}
