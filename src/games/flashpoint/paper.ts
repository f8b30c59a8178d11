import { type Paper, paperTrack, tablesNamed } from '#kit/paper';
import type { Unit } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { designOf, isCapital } from '#rules/flashpoint/war';
import { teaching } from './teaching';
import { summaryOf } from './words';

export const paper: Paper<Flashpoint> = {
  unit(war, unit: Unit) {
    const design = designOf(war, unit);
    return {
      design: `${design.name} · ${summaryOf(design)}`,
      facts: { ...(design.ap > 0 && { AP: design.ap }) },
      tracks: [
        ...unit.banks.map((bank, index) => paperTrack(`Bank ${index + 1}`, bank, design.bank)),
        paperTrack('Armor', unit.armor, design.armor),
        paperTrack(isCapital(war, unit) ? 'Hull' : 'Durability', unit.hull, design.hull),
        paperTrack('Systems', unit.systems, design.systems),
      ],
    };
  },

  tables: (war) => tablesNamed(teaching.tables(war), 'costs'),
};
