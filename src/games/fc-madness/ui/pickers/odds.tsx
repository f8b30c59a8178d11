import type { Odds } from '#engine/odds';
import type { Aim } from '#games/fc-madness/choosing-weapons';
import { splashOdds, volleyOdds } from '#games/fc-madness/odds';
import { shiftsOf } from '#games/fc-madness/promises';
import { hexCentre } from '#geometry/hex';
import { ahead } from '#geometry/point';
import { useOverlays } from '#kit/ui/map/map-channel';
import { OddsBars } from '#kit/ui/panel/odds-bars.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { isShip, isShuttle } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { isBurst, opposingFields } from '#rules/fc-madness/esg/bursts';
import { interferenceOn } from '#rules/fc-madness/fire/interference';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { declaredShot } from '#rules/fc-madness/fire/shots';
import { shieldName, shieldsToward } from '#rules/fc-madness/fire/sighting';
import type { Overlay } from '#scene/overlay';
import { lowestBy } from '#support/choosing';
import { capitalised, listed, percent } from '#support/words';
import { burstOdds } from '../../odds';

interface Props {
  aim: Aim;
  /** The ship's shots, at every target. */
  shots: readonly Shot[];
}

function spanText(odds: Odds): string {
  const [least, most] = [odds.findIndex((chance) => chance > 0), odds.length - 1];
  return least < most ? `${least} to ${most}` : String(most);
}

/** One row for each mode that the screen cannot rule out. */
export function FireOdds({ aim, shots }: Props) {
  const { view, ship, target } = aim;
  const battle = view.open;
  const attacks = shots.filter((shot) => shot.target === target.id && !declaredShot(view, shot).profile.screens);
  const possibilities = attacks.length > 0 ? volleyOdds(view, ship, target, shots) : [];
  const [heaviest] = lowestBy(possibilities, ({ average }) => -average);
  const isBurstAlone = attacks.every((shot) => isBurst(declaredShot(view, shot)));
  const splashed = heaviest && !isBurstAlone ? splashOdds(aim, heaviest) : [];
  const jamming = interferenceOn(battle, ship.id, target.id);
  const burst = burstOdds(aim, shots);
  const opposed = burst.length > 0 ? opposingFields(battle, ship) : 0;
  const warnings = [
    ...burst.flatMap(([piece, damage]) => (piece.id === target.id ? [] : [{ piece, text: `ESG ${damage}` }])),
    ...(opposed > 0 ? [{ piece: ship, text: `another field cancels ${opposed} of its ESG` }] : []),
    ...(jamming > 0 ? [{ piece: target, text: `interference ${jamming}` }] : []),
    ...splashed.map(({ victim, average, most }) => ({
      piece: victim,
      text: `splash ${average.toFixed(1)}, up to ${most}`,
    })),
  ];
  useOverlays(
    warnings.flatMap(({ piece, text }): Overlay[] => {
      const tone = piece.side === ship.side ? 'danger' : 'warning';
      return [
        { kind: 'label', at: ahead(hexCentre(piece.hex), 0, 0.8), text, tone },
        ...(piece === target ? [] : [{ kind: 'highlight', piece: piece.id, tone } as const]),
      ];
    }),
  );
  if (possibilities.length === 0) return null;
  const notes = [shiftsOf(aim, attacks), ...warnings.map(({ piece, text }) => `${piece.name}: ${text}`)].filter(
    Boolean,
  );
  const facing = isShip(target) && !isShuttle(target) ? shieldsToward(target, ship) : [];
  const isOpen = isShip(target) && facing.every((shield) => shieldStrength(target, shield) === 0);
  const goal =
    facing.length === 0 ? 'Kills' : isOpen ? 'Gets inside' : `Breaks shield ${listed(facing.map(shieldName), 'or')}`;
  return (
    <table className="odds" aria-label="Odds">
      {notes.length > 0 && (
        <caption>
          <Explained>{notes.join(' · ')}</Explained>
        </caption>
      )}
      <thead>
        <tr>
          <th colSpan={2}>Damage</th>
          <th>
            <Term name="Mean" />
          </th>
          <th>
            <Explained>{goal}</Explained>
          </th>
          <th>
            <Term name="Energy" />
          </th>
        </tr>
      </thead>
      <tbody>
        {possibilities.map(({ supposing, odds, average, breakthrough, cost }) => (
          <tr key={supposing ?? 'known'}>
            <th scope="row">{supposing ? <Explained>{capitalised(`if ${supposing}`)}</Explained> : spanText(odds)}</th>
            <td>
              <OddsBars odds={odds} />
            </td>
            <td>{average.toFixed(1)}</td>
            <td>{percent(breakthrough)}</td>
            <td className={cost > ship.energy ? 'harm' : undefined}>{makeEnergyText(cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
