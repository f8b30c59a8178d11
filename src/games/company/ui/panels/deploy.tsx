import { useMemo } from 'react';
import { sideIndex } from '#engine/roster';
import { choices, highlight } from '#games/company/overlays';
import type { Square } from '#geometry/square';
import { useKey } from '#kit/ui/input/keys';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { squareOf, unitOf } from '#rules/company/battle';
import { deploymentOf, displacedBy, refusePlacing, reservesOf } from '#rules/company/deployment/muster';
import type { Unit, UnitId } from '#rules/company/state';
import type { CompanyPanelProps } from '../props';
import { UnitCard } from '../unit-card';
import { useBoardPick } from '../use-board';

export function DeployPanel({ view: { open: battle }, submit }: CompanyPanelProps) {
  const { side, zone, units } = deploymentOf(battle);
  const [picks, setPicks] = useDraft<UnitId[]>('picks', []);
  const [unit, previous] = picks.map((id) => unitOf(battle, id));
  const reserves = reservesOf(battle, side);
  const aboard = units.map((id) => unitOf(battle, id)).filter(({ carrier }) => carrier);
  const select = (picked: Unit) => setPicks(picked.id === unit?.id ? [] : [picked.id, ...picks.slice(0, 1)]);
  const put = ({ id }: Unit, to: Square) => submit({ type: 'place', unit: id, to });

  useKey('escape', () => setPicks([]));
  useOverlays(
    useMemo(() => {
      const squares = zone.filter((square) => !unit || !refusePlacing(battle, unit, square));
      return [choices(squares, sideIndex(battle, side)), ...(unit?.square ? [highlight(unit, 'plain')] : [])];
    }, [battle, side, zone, unit]),
  );
  useBoardPick(battle, ({ unit: picked, square }) => {
    if (unit && square && picked?.id !== unit.id) put(unit, square);
    else if (picked && [...units, ...reserves.map(({ id }) => id)].includes(picked.id)) select(picked);
  });

  const howToPlace =
    unit?.status === 'reserve'
      ? `${CLICK} the arriving unit on the map whose place it takes.`
      : `${CLICK} a square in the zone. It changes places with a unit that is there, or boards a transport with room.`;
  return (
    <Panel
      question={unit ? `Where does ${unit.name} start?` : 'Is this how you deploy?'}
      hint={unit ? howToPlace : `${CLICK} a unit and then a square in the zone to change the line-up.`}
      actions={
        <>
          <Action primary onPress={() => submit({ type: 'done' })}>
            Deploy like this
          </Action>
          {previous && unit?.square && !refusePlacing(battle, previous, unit.square) && (
            <Action onPress={() => put(previous, squareOf(unit))}>
              {displacedBy(battle, previous, unit.square)
                ? `Swap with ${previous.name}`
                : `Take ${previous.name} aboard`}
            </Action>
          )}
        </>
      }
    >
      {unit && <UnitCard battle={battle} unit={unit} />}
      <PieceChips label="Aboard a transport" pieces={aboard} chosen={[unit?.id]} onPress={select} />
      <PieceChips
        label="For later waves; pick one to bring it now"
        pieces={reserves}
        chosen={[unit?.id]}
        onPress={select}
      />
    </Panel>
  );
}
