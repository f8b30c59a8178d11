import { useState } from 'react';
import { seatOf, sideIndex, sideName } from '../../../engine/roster';
import type { War } from '../../../rules/flashpoint/state';
import { turnOrder } from '../../../rules/flashpoint/turns';
import type { FlashpointView } from '../../../rules/flashpoint/types';
import { systemOf } from '../../../rules/flashpoint/war';
import { ChipButton } from '../../../ui/parts/chips';
import { RuleLink } from '../../../ui/parts/rule-link';
import { SideMark } from '../../../ui/parts/side';
import { Steps, Strip } from '../../../ui/parts/strip';
import { PostWindow } from './post-window';

const GOALS = {
  space: 'loses if it has no working capital ship outside X',
  invasion: 'loses if only enemy troops hold the surface',
  conquest: 'loses if it has no ship or garrison left',
};

function goalOf(war: War): string {
  if (!war.battle) return 'Most systems wins';
  const { system, defender } = war.battle;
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
    <Strip label="Order of play" hasWideMap goal={<RuleLink rule="flashpoint/victory">{goalOf(war)}</RuleLink>}>
      <Steps steps={steps} />
      {war.posts.length > 0 && <PostButton war={war} />}
      {war.battle?.isContested && <RuleLink rule="flashpoint/contested">Contested</RuleLink>}
    </Strip>
  );
}
