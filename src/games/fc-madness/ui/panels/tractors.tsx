import { poseOf } from '#games/fc-madness/scene';
import { type Facing, hexAt, hexCentre, makeHexNumber, neighbour, sameHex } from '#geometry/hex';
import { Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { shipOf } from '#rules/fc-madness/battle';
import { makeEnergyText, times } from '#rules/fc-madness/energy';
import { currentBidding } from '#rules/fc-madness/questions/tractor-links';
import { rotatedShip, rotationsOf } from '#rules/fc-madness/tractors/links';
import type { Overlay } from '#scene/overlay';
import { required } from '#support/lookup';
import { FacingChoice } from '../pickers/facing-choice';
import type { FcPanelProps } from '../props';

export function AuctionPanel({ view: { open: battle }, decision, submit }: FcPanelProps<'auction'>) {
  const { holder, captive, strength } = required(battle.auction, 'auction');
  const [beam, held] = [shipOf(battle, holder), shipOf(battle, captive)];
  const { lowest, highest, standing, price } = currentBidding(battle);
  const [raise, setRaise] = useDraft('raise', 0);
  const isHolder = decision.ship === holder;
  const canBid = lowest <= highest;
  const state =
    strength === 0
      ? 'A beam needs fresh energy each turn.'
      : `Tractor ${strength}, negative tractor ${held.thisTurn.negativeTractor}; a tie frees ${held.name}.`;
  useOverlays([
    {
      kind: 'link',
      from: holder,
      to: captive,
      style: 'tractor',
      tone: 'warning',
      label: `${strength} against ${held.thisTurn.negativeTractor}`,
    },
  ]);
  return (
    <Panel
      question={isHolder ? `Does ${beam.name} keep its grip on ${held.name}?` : `Does ${held.name} resist the tractor?`}
      hint={`${state} ${beam.name} has ${makeEnergyText(beam.energy)} energy and ${held.name} ${makeEnergyText(held.energy)}.`}
      actions={
        <>
          <Action primary={!canBid} hotkey="space" onPress={() => submit({ strength: null })}>
            {isHolder ? 'Let go' : 'Give way'}
          </Action>
          {canBid && (
            <Action primary onPress={() => submit({ strength: lowest + raise })}>
              Bid {lowest + raise} for {makeEnergyText(times(price, lowest + raise - standing))} energy
            </Action>
          )}
        </>
      }
    >
      {canBid && (
        <Row label="Total bid">
          <Stepper
            label="bid"
            value={raise}
            most={highest - lowest}
            format={(more) => String(lowest + more)}
            onChange={setRaise}
          />
        </Row>
      )}
    </Panel>
  );
}

export function RotatePanel({ view: { open: battle }, decision, submit }: FcPanelProps<'rotate'>) {
  const holder = shipOf(battle, decision.ship);
  const moved = rotatedShip(battle, holder);
  const directions = rotationsOf(battle, holder);
  const [direction, setDirection] = useDraft<Facing | null>('direction', null);
  const ghosts: Overlay[] =
    direction === null
      ? []
      : [{ kind: 'ghost', piece: moved.id, ...poseOf({ ...moved, hex: neighbour(moved.hex, direction) }) }];
  useOverlays([
    {
      kind: 'cells',
      cells: directions.map((each) => hexCentre(neighbour(moved.hex, each))),
      tone: 'good',
      strength: 0.6,
      outlined: true,
    },
    ...ghosts,
  ]);
  useMapPick(({ at }) =>
    setDirection(directions.find((each) => sameHex(neighbour(moved.hex, each), hexAt(at))) ?? null),
  );
  return (
    <Panel
      question={`Does the tractor shift ${moved.name}?`}
      hint={`${CLICK} a marked hex. It keeps its facing.`}
      actions={
        <Action primary onPress={() => submit({ direction })}>
          {direction === null ? 'Leave it' : `Shift it to ${makeHexNumber(neighbour(moved.hex, direction))}`}
        </Action>
      }
    >
      <FacingChoice label="Direction" facings={directions} value={direction} onChange={setDirection} />
    </Panel>
  );
}
