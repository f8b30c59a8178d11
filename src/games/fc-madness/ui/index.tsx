import { sideIndex } from '#engine/roster';
import './panels/panels.css';
import type { ComponentType } from 'react';
import type { GameUi } from '#kit/ui/game-ui';
import { isShuttle, shipsAt } from '#rules/fc-madness/battle';
import type { Fc, FcDecision } from '#rules/fc-madness/types';
import { GLOSSARY } from '../glossary';
import type { FcOrders } from '../orders-state';
import { threatTo } from '../threat';
import { ImpulseStrip } from './impulse-strip';
import { ActivityPanel } from './panels/activity';
import { CardWindowPanel, ConsentPanel, DrawPanel } from './panels/cards';
import { BracePanel, PickBoxPanel } from './panels/damage';
import {
  AntiDronesPanel,
  DefensivePhasersPanel,
  DefensiveTractorsPanel,
  EsgPanel,
  HeldSeekersPanel,
} from './panels/defence';
import { AcceleratePanel, BrakePanel, PivotPanel } from './panels/helm';
import { InterferencePanel } from './panels/interference';
import { MovePanel } from './panels/move';
import { PenaltyPanel } from './panels/penalty';
import { PlotPanel } from './panels/plot';
import { NoPowerPanel, RegeneratePanel, StoreEnergyPanel } from './panels/power';
import { RepairPanel } from './panels/repair';
import { SteerPanel } from './panels/steer';
import { SystemsPanel } from './panels/systems';
import { AuctionPanel, RotatePanel } from './panels/tractors';
import { PreferencesForm } from './preferences';
import type { FcPanelProps } from './props';
import { ShipSheet } from './sheet/ship-sheet';
import { WithExtras } from './with-extras';

const PANELS: { [Kind in FcDecision['kind']]: ComponentType<FcPanelProps<Kind>> } = {
  'no-power': NoPowerPanel,
  'held-seekers': HeldSeekersPanel,
  plot: PlotPanel,
  regenerate: RegeneratePanel,
  move: MovePanel,
  steer: SteerPanel,
  esg: EsgPanel,
  'anti-drones': AntiDronesPanel,
  'defensive-phasers': DefensivePhasersPanel,
  'defensive-tractors': DefensiveTractorsPanel,
  call: ActivityPanel,
  fire: ActivityPanel,
  launch: ActivityPanel,
  brace: BracePanel,
  'pick-box': PickBoxPanel,
  'store-energy': StoreEnergyPanel,
  repair: RepairPanel,
  draw: DrawPanel,
  cards: CardWindowPanel,
  consent: ConsentPanel,
  accelerate: AcceleratePanel,
  pivot: PivotPanel,
  brake: BrakePanel,
  auction: AuctionPanel,
  rotate: RotatePanel,
  systems: SystemsPanel,
  penalty: PenaltyPanel,
  interference: InterferencePanel,
};

export const ui: GameUi<Fc, FcOrders> = {
  Panel: (props) => <WithExtras Asked={PANELS[props.decision.kind] as ComponentType<FcPanelProps>} {...props} />,
  Strip: ImpulseStrip,
  glossary: GLOSSARY,
  threat: threatTo,
  Sheet: ShipSheet,
  StandingOrders: PreferencesForm,
  sheets: (battle) =>
    Object.values(battle.ships)
      .filter((ship) => !isShuttle(ship) || ship.status === 'active')
      .map(({ id, name, side }) => ({ piece: id, name, side: sideIndex(battle, side) })),

  subject(battle, of) {
    if ('event' in of)
      return of.event.type === 'volleyAbsorbed' || of.event.type === 'boxLost' || of.event.type === 'shipDestroyed'
        ? of.event.ship
        : undefined;
    return 'ship' in of.decision ? of.decision.ship : shipsAt(battle, of.decision.seat)[0]?.id;
  },
};
