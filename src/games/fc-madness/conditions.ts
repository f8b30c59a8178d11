import { sideIndex, sideName } from '#engine/roster';
import { isCloaking, isHidden } from '#rules/fc-madness/activity/cloak';
import { weaponOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { lingeringInterference } from '#rules/fc-madness/fire/interference';
import { pulseRuns, pulsesLeft } from '#rules/fc-madness/fire/pulses';
import { isResting, runsOnCharges, shotsLeft } from '#rules/fc-madness/fire/readiness';
import { possibleModes } from '#rules/fc-madness/fire/shots';
import { turnsToArm } from '#rules/fc-madness/guns';
import { impulseOf, now } from '#rules/fc-madness/impulse-chart';
import { boardersOf, isCaptured } from '#rules/fc-madness/marines/boarding';
import { squadsOf } from '#rules/fc-madness/marines/transporters';
import { isStalled } from '#rules/fc-madness/movement/het';
import { hasStealth } from '#rules/fc-madness/power/doubling';
import { isCrippledFighter } from '#rules/fc-madness/seekers/fighters';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isEsg, isHeavy, isLauncher, isMixedRack } from '#rules/fc-madness/weapons';
import type { Mark } from '#scene/piece';
import { capitalised, counted } from '#support/words';
import { engineNames, modeName, rotationText } from './words';

/** Whatever is out of the ordinary about a ship, for its sheet and for badges on the map. */
export function conditionsOf(battle: Battle, ship: Ship): Mark[] {
  const jamming = lingeringInterference(battle, ship.id);
  const { reinforcement, negativeTractor, doubled } = ship.thisTurn;
  const marks: (Mark | false)[] = [
    ship.reverse && { text: 'R', tone: 'plain', title: 'Going astern' },
    isStalled(battle, ship) && { icon: 'wrench', tone: 'danger', title: 'Broken down' },
    ship.erraticSince !== null && { icon: 'wave', tone: 'warning', title: 'Erratic maneuvers' },
    isCloaking(ship) && { icon: 'eye', tone: 'plain', title: isHidden(battle, ship) ? 'Cloaked' : 'Partly cloaked' },
    hasStealth(battle, ship) && { icon: 'eye', text: '+1', tone: 'plain', title: 'Stealth adds 1 to fire at it' },
    doubled.length > 0 && { icon: 'bolt', text: '×2', tone: 'warning', title: `Doubled ${engineNames(doubled)}` },
    ship.rotation !== 0 && {
      text: ship.rotation > 0 ? '↻' : '↺',
      tone: 'plain',
      title: capitalised(rotationText(ship.rotation)),
    },
    isCrippledFighter(battle, ship) && { icon: 'wrench', tone: 'danger', title: 'Crippled' },
    jamming > 0 && {
      icon: 'crosshair',
      text: String(jamming),
      tone: 'warning',
      title: `Interference ${jamming} on fire at it`,
    },
    reinforcement > 0 && {
      icon: 'shield',
      text: makeEnergyText(reinforcement),
      tone: 'good',
      title: `${makeEnergyText(reinforcement)} energy for reinforcement only`,
    },
    negativeTractor > 0 && {
      icon: 'bolt',
      text: String(negativeTractor),
      tone: 'plain',
      title: `Negative tractor ${negativeTractor}`,
    },
    isCaptured(ship) && {
      icon: 'flag',
      tone: sideIndex(battle, ship.side),
      title: `Prize of ${sideName(battle, ship.side)}`,
    },
    ...boardersOf(ship).map(
      (side): Mark => ({
        icon: 'people',
        text: String(squadsOf(ship, side)),
        tone: sideIndex(battle, side),
        title: `${counted(squadsOf(ship, side), 'squad')} of ${sideName(battle, side)} aboard`,
      }),
    ),
  ];
  return marks.filter((mark) => mark !== false);
}

/** A weapon's state in a word or two. It names a mode only if the view holds it. */
export function weaponStatus(view: FcView, ship: Ship, mount: Mount): { text: string; isReady: boolean } {
  const battle = view.open;
  const { destroyed, arming, ammunition, rounds, readyAt } = weaponOf(ship, mount.id);
  const unready = (text: string) => ({ text, isReady: false });
  if (destroyed) return unready(arming > 0 ? 'lost, armed' : 'lost');
  if (isMixedRack(mount.type)) return { text: `${ammunition} + ${rounds} ADD`, isReady: ammunition + rounds > 0 };
  if (runsOnCharges(mount) && ammunition === 0) return unready('empty');
  const run = pulseRuns(battle).find((each) => each.ship === ship.id && each.weapon === mount.id);
  if (run) return unready(`${counted(pulsesLeft(battle, run), 'pulse')} left`);
  if (shotsLeft(battle, ship, mount) === 0) return unready(isLauncher(mount.type) ? `used, ${ammunition}` : 'fired');
  if (arming < turnsToArm(battle.tables, mount))
    return unready(arming === 0 ? 'empty' : `arming ${arming}/${turnsToArm(battle.tables, mount)}`);
  if (isResting(battle, ship, mount)) return unready('resting');
  if (now(battle) < readyAt) return unready(`impulse ${impulseOf(readyAt)}`);
  if (isLauncher(mount.type)) return { text: `${ammunition} left`, isReady: ammunition > 0 };
  if (isEsg(mount.type)) return { text: `charge ${ammunition}/${battle.tables.esg.charge}`, isReady: true };
  if (mount.charges) return { text: counted(ammunition, 'charge'), isReady: true };
  const [mode, otherMode] = possibleModes(view, ship.id, mount);
  return {
    text: isHeavy(mount.type) && mode && !otherMode && battle.impulse > 0 ? modeName(mount, mode) : 'ready',
    isReady: true,
  };
}
