import { useState } from 'react';
import { Button } from 'react-aria-components';
import { seatOf, sideIndex, sideName } from '../../../engine/views';
import type { War } from '../../../rules/flashpoint/state';
import { turnOrder } from '../../../rules/flashpoint/turns';
import type { FlashpointView } from '../../../rules/flashpoint/types';
import { systemOf } from '../../../rules/flashpoint/war';
import { RuleLink } from '../../../ui/parts/rule-link';
import { SideMark } from '../../../ui/parts/side';
import { PostWindow } from './post-window';

const GOALS = {
  space: 'loses with no working capital ship outside X',
  invasion: 'loses if only enemy troops hold the surface',
  conquest: 'loses with no ship or garrison left',
};

function goalOf(war: War): string {
  if (!war.battle) return 'Most systems wins';
  const { system, defender } = war.battle;
  return `${war.dayLimit === null ? '' : `${systemOf(war, system).name}: `}${sideName(war, defender)} ${GOALS[war.goal]}`;
}

export function RoundStrip({ view: { open: war } }: { view: FlashpointView }) {
  const [isPosting, setPosting] = useState(false);
  return (
    <section className="flash-strip wide-map" aria-label="Order of play">
      <ol>
        {(war.day > 0 ? turnOrder(war) : []).map(({ seat, isRelief }) => (
          <li
            key={`${seat} ${isRelief}`}
            aria-current={war.turn?.seat === seat && war.turn.isRelief === isRelief ? 'step' : undefined}
          >
            <SideMark side={sideIndex(war, seatOf(war, seat).side)}>{seatOf(war, seat).name}</SideMark>
            {isRelief && ' (last)'}
          </li>
        ))}
      </ol>
      {war.battle?.isContested && <RuleLink rule="flashpoint/contested">Contested</RuleLink>}
      <RuleLink rule="flashpoint/victory">{goalOf(war)}</RuleLink>
      <Button className="chip" isDisabled={war.posts.length === 0} onPress={() => setPosting(true)}>
        Forum post
      </Button>
      {isPosting && <PostWindow war={war} onClose={() => setPosting(false)} />}
    </section>
  );
}
