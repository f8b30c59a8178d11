import { type Paper, paperTrack, tablesNamed } from '#kit/paper';
import { designOf, isFlyer, isTroop } from '#rules/company/battle';
import { HITS_TO_ELIMINATE } from '#rules/company/combat/terms';
import type { Unit } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { capitalised } from '#support/words';
import { teaching } from './teaching';
import { armourText, traitsOf } from './words';

export const paper: Paper<Company> = {
  unit(battle, unit: Unit) {
    const design = designOf(battle, unit);
    const hits = isTroop(battle, unit) ? HITS_TO_ELIMINATE : 1;
    return {
      design: capitalised([design.kind, ...traitsOf(design, unit.rank)].join(', ')),
      facts: { Move: isFlyer(battle, unit) ? 'any' : design.move, Armour: armourText(design), Range: design.range },
      tracks: [paperTrack('Hits', hits - unit.hits, hits), paperTrack('Shaken', Number(!unit.shaken), 1)],
    };
  },

  tables: (battle) => tablesNamed(teaching.tables(battle), 'terrain'),
};
