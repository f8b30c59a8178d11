import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { secretsOf, shipOf } from '#rules/fc-madness/battle';
import { handOf, usualHand } from '#rules/fc-madness/cards/hands';
import type { CardWindow } from '#rules/fc-madness/state';
import { counted } from '#support/words';
import { CardFace } from '../cards/card-face';
import { HandPicker } from '../cards/hand-picker';
import type { FcPanelProps } from '../props';

export function DrawPanel({ view, decision, submit }: FcPanelProps<'draw'>) {
  const ship = shipOf(view.open, decision.ship);
  const [hand, setHand] = useDraft('hand', () => usualHand(view, ship));
  return (
    <Panel
      question={`Which cards does ${ship.name} hold?`}
      actions={
        <Action primary onPress={() => submit({ hand })}>
          Hold {counted(hand.length, 'card')}
        </Action>
      }
    >
      <HandPicker held={handOf(secretsOf(view.secrets, ship.side), ship.id)} hand={hand} onChange={setHand} />
    </Panel>
  );
}

const WINDOW_REASONS: Record<CardWindow, string> = {
  damaged: 'has been damaged',
  doomed: 'is about to be destroyed',
  breakdown: 'is about to break down',
  transporter: 'is about to be boarded or raided',
  boarding: 'has marines in a fight',
  'after-repairs': 'has work left undone',
};

export function CardWindowPanel({ view, decision, plays, submit }: FcPanelProps<'cards'>) {
  useOverlays([{ kind: 'highlight', piece: decision.ship, tone: 'warning' }]);
  return (
    <Panel
      question={`${shipOf(view.open, decision.ship).name} ${WINDOW_REASONS[decision.moment]}`}
      hint="Anyone who holds a card is asked, whatever it is."
      actions={
        <Action primary onPress={() => submit({})}>
          {plays.length > 0 ? `Play ${counted(plays.length, 'card')}` : 'No card'}
        </Action>
      }
    />
  );
}

export function ConsentPanel({ view: { open: battle }, decision, submit }: FcPanelProps<'consent'>) {
  return (
    <Panel
      question={`Does ${shipOf(battle, decision.ship).name} accept this card?`}
      hint="It could play it until the end of this impulse."
      actions={
        <>
          <Action onPress={() => submit({ accept: false })}>Refuse</Action>
          <Action primary onPress={() => submit({ accept: true })}>
            Accept
          </Action>
        </>
      }
    >
      <CardFace sort={battle.offer?.sort} />
    </Panel>
  );
}
