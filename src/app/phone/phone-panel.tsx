import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { GameTypes, Refusal, View } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { questionAt } from '#engine/runner';
import type { SubmitOptions } from '#kit/ui/game-ui';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { type Drafts, DraftsContext } from '#kit/ui/panel/drafts';
import { rememberedData } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import type { PhoneMessage, SeatStatus } from '#remote/messages';
import { required } from '#support/lookup';
import { changedFields } from '#support/same';
import { consult } from '../admiral/consult';
import { ConfirmRuin } from '../seat/confirm-ruin';
import { SeatPanel } from '../seat/seat-panel';
import { Suggestion } from '../seat/suggestion';
import type { Bridge, SeatClient } from './seat-client';

const BUZZ_MS = 120;

type Kept = { question?: string; parts?: Record<string, { value: unknown }> };

/** The half-made order of the one question that this phone was last asked. */
const kept = rememberedData('draft', (stored): Kept => ({ ...(stored as Kept) }));

function draftsOf(question: string): Drafts {
  const parts = () => (kept.get().question === question && kept.get().parts) || {};
  return {
    read: (name) => parts()[name],
    write: (name, value) => kept.set({ question, parts: { ...parts(), [name]: { value } } }),
  };
}

interface Props {
  client: SeatClient;
  bridge: Bridge;
  status: SeatStatus & { view: View };
  ask: NonNullable<SeatStatus['ask']>;
}

export function PhonePanel({ client, bridge: { game, ui, seat }, status: { view, orders, step }, ask }: Props) {
  const { question, decision, isOwed } = ask;
  const [drafts] = useState(() => draftsOf(`${window.location.hash} ${question}`));
  const [vetoed, setVetoed] = useState<Refusal>();
  const [sent, setSent] = useState<Extract<PhoneMessage, { type: 'answer' }>>();
  const latest = useStore(client.objection);
  const objection = latest?.question === question ? latest : undefined;
  useGuardedPanel(seat, question);
  useEffect(() => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ_MS)), []);

  function submit(answer: unknown, { orders: next = orders, vet }: SubmitOptions<GameTypes, unknown> = {}) {
    const refusal = vet?.(view);
    const message = { type: 'answer', question, answer, orderChanges: changedFields(orders, next) } as const;
    setVetoed(refusal);
    setSent(message);
    if (!refusal) client.send(message);
  }

  function askCaptain() {
    const asked = required(questionAt(game.ruleset.machine, step), 'question');
    return adviceIn({ question: asked, view, decision, random: Random.fresh(), captain: game.captain });
  }

  const askAdmiral = () => consult({ ruleset: game.ruleset.id, step, view, decision, random: Random.fresh().state });

  const tools = (
    <>
      {isOwed && game.captain && !isDiceDecision(decision) && (
        <Suggestion {...{ askCaptain, askAdmiral, submit }} mayShow />
      )}
      {!isOwed && (
        <Button className="chip" onPress={() => client.send({ type: 'answer', question })}>
          Ask me in my turn
        </Button>
      )}
    </>
  );
  const refusal = vetoed ?? (objection?.type === 'refused' ? objection.refusal : undefined);
  return (
    <DraftsContext value={drafts}>
      <SeatPanel {...{ ui, view, decision, orders, submit, refusal, tools }}>
        {objection?.type === 'doubt' && sent && (
          <ConfirmRuin
            warning={objection.warning}
            onConfirm={() => client.send({ ...sent, isSure: true })}
            onClose={() => client.objection.set(undefined)}
          />
        )}
      </SeatPanel>
    </DraftsContext>
  );
}
