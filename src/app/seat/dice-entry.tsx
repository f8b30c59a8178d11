import { Delete } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import { DIE_FACES, type SuppliedDice } from '#engine/dice';
import type { DiceDecision } from '#engine/dice-question';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey, useKeyOnce } from '#kit/ui/input/keys';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { Dice, Die } from '#kit/ui/sheet/die.tsx';
import { counted } from '#support/words';

export function DiceEntry({ decision, submit }: { decision: DiceDecision; submit(answer: SuppliedDice): void }) {
  const [faces, setFaces] = useState<number[]>([]);
  const missing = decision.count - faces.length;
  const add = (face: number) => setFaces((typed) => [...typed.slice(0, decision.count - 1), face]);
  const takeBack = () => setFaces((typed) => typed.slice(0, -1));
  useKeyOnce('1, 2, 3, 4, 5, 6', ({ key }) => add(Number(key)));
  useKey('backspace', takeBack);

  return (
    <Panel
      question={`Roll ${counted(decision.count, 'die', 'dice')}: ${decision.purpose}`}
      hint={missing > 0 ? `Enter what you rolled. ${missing} to go.` : 'Check them against your dice.'}
      actions={
        <>
          <Action hotkey="r" onPress={() => submit({ faces, rest: true })}>
            Roll the rest for me
          </Action>
          <Action primary isDisabled={missing > 0} onPress={() => submit({ faces })}>
            That is my roll
          </Action>
        </>
      }
    >
      <div className="chips die-faces">
        {DIE_FACES.map((face) => (
          <Button key={face} className="button icon" aria-label={String(face)} onPress={() => add(face)}>
            <Die face={face} size={26} />
          </Button>
        ))}
      </div>
      <div className="typed-dice">
        <output className="chips" aria-label="Your roll">
          <Dice faces={faces} size={30} />
        </output>
        <IconButton icon={Delete} label="Take back the last die" isDisabled={faces.length === 0} onPress={takeBack} />
      </div>
    </Panel>
  );
}
