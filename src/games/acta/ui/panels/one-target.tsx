import { type ReactNode, useState } from 'react';
import { gap, inchesText } from '#geometry/inches';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { usePickFromList } from '#kit/ui/map/list-and-map';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { shipAsked, shipOf } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { mostRaiders } from '#rules/acta/close-quarters/marines';
import { stealthOf } from '#rules/acta/damage/stealth';
import { lockable } from '#rules/acta/fire/scouts';
import { closeTargets } from '#rules/acta/questions/close-quarters';
import { scoutQuestion } from '#rules/acta/questions/scout';
import type { PieceId, Ship } from '#rules/acta/state';
import { percent } from '#support/words';
import type { ActaPanelProps } from '../props';

interface Props {
  question: string;
  hint: string;
  verb: string;
  ship: Ship;
  targets: readonly Ship[];
  first?: PieceId | null;
  /** Null to decline. */
  onAnswer(target: PieceId | null): void;
  children?(target: PieceId): ReactNode;
}

/** A question that is answered by picking one enemy ship, or none. */
function TargetPanel({ question, hint, verb, ship, targets, first, onAnswer, children }: Props) {
  const [target, setTarget] = useDraft('target', first ?? targets[0]?.id ?? ship.id);
  const pick = usePickFromList();
  useMapPick(({ piece }) => piece && targets.some(({ id }) => id === piece) && setTarget(piece));
  useDrawing([{ kind: 'link', from: ship.id, to: target, style: 'aim', tone: 'warning' }]);
  return (
    <Panel
      question={question}
      hint={hint}
      actions={
        <>
          <Action primary onPress={() => onAnswer(target)}>
            {verb}
          </Action>
          <Action hotkey="space" onPress={() => onAnswer(null)}>
            Not now
          </Action>
        </>
      }
    >
      <PieceChips
        label="Target"
        pieces={targets}
        chosen={[target]}
        onPress={pick}
        note={({ at }) => inchesText(gap(ship.at, at))}
      />
      {children?.(target)}
    </Panel>
  );
}

export function GrapplePanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const ship = shipAsked(battle, decision);
  return (
    <TargetPanel
      question={`Which ship does ${ship.name} tractor?`}
      hint={`The beam locks ${percent(chanceToPass(battle, ship))} of the time. A held ship cannot move until it breaks free.`}
      verb="Lock the beam"
      ship={ship}
      targets={closeTargets(battle, 'grapple', ship)}
      onAnswer={(target) => submit({ target })}
    />
  );
}

export function RaidPanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const ship = shipAsked(battle, decision);
  const most = mostRaiders(battle, ship);
  const [marines, setMarines] = useDraft('marines', most);
  return (
    <TargetPanel
      question={`Where do ${ship.name}’s marines raid?`}
      hint="Each causes a critical on 5 or 6, and is lost on 1 or 2. Your shields stay down through the Attack Phase."
      verb="Raid"
      ship={ship}
      targets={closeTargets(battle, 'raid', ship)}
      onAnswer={(target) => submit({ target, marines })}
    >
      {() => (
        <Row label="Marines">
          <Stepper label="marines" value={marines} most={most} onChange={(count) => setMarines(Math.max(1, count))} />
        </Row>
      )}
    </TargetPanel>
  );
}

const LOCK_EFFECTS = [
  { value: 're-roll', label: 'Re-rolls for one system' },
  { value: 'stealth', label: 'Worsen its Stealth' },
] as const;

export function ScoutPanel({ view, decision, submit }: ActaPanelProps) {
  const battle = view.open;
  const scout = shipAsked(battle, decision);
  const [usual] = useState(() => scoutQuestion.suggest(view, decision));
  const [effect, setEffect] = useDraft('effect', usual.effect);
  const isStealthy = (target: PieceId | null) =>
    target !== null && stealthOf(battle, shipOf(battle, target)) !== undefined;
  return (
    <TargetPanel
      question={`Which ship does ${scout.name} lock on to?`}
      hint={`It succeeds ${percent(chanceToPass(battle, scout))} of the time. You choose the system that re-rolls when you fire.`}
      verb="Lock on"
      ship={scout}
      targets={lockable(battle, scout)}
      first={usual.target}
      onAnswer={(target) => submit({ target, effect: isStealthy(target) ? effect : 're-roll' })}
    >
      {(target) =>
        isStealthy(target) && <Choice label="Effect" options={LOCK_EFFECTS} value={effect} onChange={setEffect} />
      }
    </TargetPanel>
  );
}
