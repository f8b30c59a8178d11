import { useState } from 'react';
import { Button } from 'react-aria-components';
import { DIE_FACES } from '../../engine/dice';
import type { DiceAnswer, DiceDecision } from '../../engine/dice-question';
import { capitalised, counted } from '../../engine/words';
import { Die } from '../parts/die';
import { useKey } from '../parts/keys';
import { Action, Panel } from '../parts/panel';

export function DiceEntry({ decision, submit }: { decision: DiceDecision; submit(answer: DiceAnswer): void }) {
  const [faces, setFaces] = useState<number[]>([]);
  const add = (face: number) => setFaces([...faces.slice(0, decision.count - 1), face]);
  useKey('1, 2, 3, 4, 5, 6', ({ key }) => add(Number(key)));
  useKey('backspace', () => setFaces(faces.slice(0, -1)));

  return (
    <Panel
      question={`Roll ${counted(decision.count, 'die', 'dice')}`}
      hint={`${capitalised(decision.purpose)}. Type or click what you rolled.`}
      actions={
        <>
          <Action onPress={() => submit({ faces: 'auto' })}>Roll for me</Action>
          <Action primary isDisabled={faces.length < decision.count} onPress={() => submit({ faces })}>
            I rolled {faces.join(', ') || '…'}
          </Action>
        </>
      }
    >
      <div className="chips">
        {DIE_FACES.map((face) => (
          <Button key={face} className="button icon" aria-label={String(face)} onPress={() => add(face)}>
            <Die face={face} size={28} />
          </Button>
        ))}
      </div>
    </Panel>
  );
}
