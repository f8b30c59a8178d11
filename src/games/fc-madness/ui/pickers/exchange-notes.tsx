import { expectation } from '#engine/odds';
import { leftoverOf } from '#games/fc-madness/budget';
import { meanText } from '#games/fc-madness/forecast/trade';
import { declaredOdds, volleyOdds } from '#games/fc-madness/odds';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { isShip, isShuttle, pieceOf, shipOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { declaredShot } from '#rules/fc-madness/fire/shots';
import { shieldName, shieldsToward } from '#rules/fc-madness/fire/sighting';
import { gunOf } from '#rules/fc-madness/guns';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { groupBy, unique } from '#support/lists';
import { listed } from '#support/words';
import { afterDeclaring } from '../../choosing-weapons';

interface Props {
  view: FcView;
  ship: Ship;
  /** Its own, as chosen so far. */
  shots: readonly Shot[];
}

/** The mean damage of each volley that the enemy has declared at this side, beside that of the ship's own. */
export function DeclaredVolleys({ view, ship, shots }: Props) {
  const battle = view.open;
  const screens = shots.filter((shot) => declaredShot(view, shot).profile.screens);
  const screened = afterDeclaring(view, screens).open;
  const attacks = battle.declared.filter(({ profile }) => !profile.screens);
  const incoming = groupBy(attacks, (shot) => `${shot.ship} ${shot.target}`).flatMap(([shot]) => {
    const [firer, target] = shot ? [shipOf(battle, shot.ship), pieceOf(battle, shot.target)] : [];
    return firer && target && firer.side !== ship.side && target.side === ship.side ? [{ firer, target }] : [];
  });
  if (incoming.length === 0) return null;
  const declared = unique(attacks.filter((shot) => shot.ship === ship.id).map(({ target }) => target));
  const own = [
    ...declared.map((id) => meanText(expectation(declaredOdds(battle, ship, pieceOf(battle, id))))),
    ...unique(shots.filter((shot) => !screens.includes(shot)).map(({ target }) => target)).map((id) =>
      listed(unique(volleyOdds(view, ship, pieceOf(battle, id), shots).map(({ average }) => meanText(average))), 'or'),
    ),
  ];
  return (
    <ul className="declared" aria-label="Mean damage of the declared fire">
      {incoming.map(({ firer, target }) => {
        const shields = isShip(target) && !isShuttle(target) ? shieldsToward(target, firer) : [];
        const facing = shields.map(
          (each) => `${shieldName(each)} (${isShip(target) && shieldStrength(target, each)} left)`,
        );
        const isSpread = attacks.some(
          (shot) =>
            shot.ship === firer.id && shot.target === target.id && gunOf(battle.tables, shot.profile.type).spread,
        );
        return (
          <li key={`${firer.id} ${target.id}`} className="harm">
            {firer.name} should do <b>{meanText(expectation(declaredOdds(screened, firer, target)))}</b> to{' '}
            {target.name}
            {facing.length > 0 && (isSpread ? '’s shields' : `’s shield ${listed(facing, 'or')}`)}
          </li>
        );
      })}
      <li>
        {ship.name} should do <b>{own.join(' + ') || 'nothing'}</b>
      </li>
    </ul>
  );
}

export function Leftover({ view, ship, shots, reserve }: Props & { reserve: number | undefined }) {
  if (shots.length === 0 || isShuttle(ship)) return null;
  const { text, isWarning } = leftoverOf(view, ship, shots, reserve);
  return (
    <p className={isWarning ? 'shortfall' : 'leftover quiet'}>
      <Explained>{text}</Explained>
    </p>
  );
}
