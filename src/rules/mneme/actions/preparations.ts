import { isCharacter } from '../crew';
import { hasReacted } from '../reactions/budget';
import { refusal } from '../types';
import type { ActionRule } from './action';

/** Any officer's. */
export const PREPARATIONS = {
  'prepare-minor': {
    name: 'Prepare (DM−1)',
    rule: 'mneme/prepare-minor',
    cost: 'minor',
    isCountedOn: true,
    refuse: ({ station }) =>
      station.commitment === 'single'
        ? refusal('mneme/prepare-single', 'A single reaction allows no other.')
        : undefined,
    change: ({ station }) => void station.reactions.push('minor'),
  },
  'prepare-extra': {
    name: 'Prepare (DM+1)',
    rule: 'mneme/prepare-extra',
    cost: 'significant',
    isCountedOn: true,
    change: ({ station }) => void station.reactions.push('extra'),
  },
  'prepare-single': {
    name: 'Prepare one only (DM+2)',
    rule: 'mneme/prepare-single',
    cost: 'significant',
    isCountedOn: true,
    refuse({ ship, station }) {
      if (!isCharacter(station)) return refusal('mneme/automated', 'An automated station has no reaction to improve.');
      if (station.reactions.some((source) => source !== 'standard'))
        return refusal('mneme/prepare-single', 'It allows no other reaction, and another is being held ready.');
      return hasReacted(ship, station)
        ? refusal('mneme/prepare-single', 'It allows no other reaction, and one has been made this round.')
        : undefined;
    },
    change({ station }) {
      station.reactions = ['single'];
      station.commitment = 'single';
    },
  },
} satisfies Record<string, ActionRule>;
