import { useState } from 'react';
import { seatOf, sideIndex, sideName } from '#engine/roster';
import { ChipButton } from '#kit/ui/controls/chips.tsx';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { Steps, Strip } from '#kit/ui/sheet/strip.tsx';
import { turnOrder } from '#rules/flashpoint/sequence/turns';
import type { Battle, War } from '#rules/flashpoint/state';
import type { FlashpointView } from '#rules/flashpoint/types';
import { systemOf } from '#rules/flashpoint/war';
import { PostWindow } from './post-window';

const GOALS = {
  space: 'loses if it has no working capital ship outside X',
  invasion: 'loses if only enemy troops hold the surface',
  conquest: 'loses if it has no ship or garrison left',
};

function goalOf(war: War, { system, defender }: Battle): string {
  return `${war.dayLimit === null ? '' : `${systemOf(war, system).name}: `}${sideName(war, defender)} ${GOALS[war.goal]}`;
}

function PostButton({ war }: { war: War }) {
  const [isPosting, setPosting] = useState(false);
  return (
    <>
      <ChipButton onPress={() => setPosting(true)}>Forum post</ChipButton>
      {isPosting && <PostWindow war={war} onClose={() => setPosting(false)} />}
    </>
  );
}

export function RoundStrip({ view: { open: war } }: { view: FlashpointView }) {
  const steps = (war.day > 0 ? turnOrder(war) : []).map(({ seat, isRelief }) => {
    const { name, side } = seatOf(war, seat);
    return {
      key: `${seat} ${isRelief}`,
      label: <SideMark side={sideIndex(war, side)}>{isRelief ? `${name} (last)` : name}</SideMark>,
      isCurrent: war.turn?.seat === seat && war.turn.isRelief === isRelief,
    };
  });
  return (
    <Strip
      label="Order of play"
      hasWideMap
      goal={war.battle && <RuleTerm rule="flashpoint/victory">{goalOf(war, war.battle)}</RuleTerm>}
    >
      <Steps steps={steps} />
      {war.posts.length > 0 && <PostButton war={war} />}
      {war.battle?.isContested && <RuleTerm rule="flashpoint/contested">Contested</RuleTerm>}
    </Strip>
  );
}
