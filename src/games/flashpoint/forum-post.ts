import { seatOf } from '#engine/roster';
import type { PostedEvent } from '#rules/flashpoint/event-schema';
import { commandedUnits } from '#rules/flashpoint/sequence/turns';
import type { Post, Unit, War } from '#rules/flashpoint/state';
import { isVessel, systemOf } from '#rules/flashpoint/war';
import { sentenceOf } from './describe';
import { conditionText, hitText, statesOf, whereText } from './words';

interface Item {
  text: string;
  details: string[];
}

interface Markup {
  escape(text: string): string;
  bold(text: string): string;
  list(items: readonly Item[]): string;
}

/** Drawn as nothing, but it keeps a forum from seeing a tag, a link or a mention. */
const WORD_JOINER = '\u2060';

const breakLinks = (text: string) =>
  text.replaceAll(/\s+/g, ' ').replaceAll(/@|:(?=\S)|\.(?=\p{L})/gu, `$&${WORD_JOINER}`);

const MARKUPS = {
  /** BBCode has no escape that every forum knows, so brackets become their full-width twins. */
  BBCode: {
    escape: (text) => breakLinks(text).replaceAll('[', '［').replaceAll(']', '］').replaceAll('<', '＜'),
    bold: (text) => `[b]${text}[/b]`,
    list: (items) =>
      items
        .flatMap(({ text, details }) => [`• ${text}`, ...details.map((detail) => `  ↳ [i]${detail}[/i]`)])
        .join('\n'),
  },
  Markdown: {
    escape: (text) => breakLinks(text).replaceAll(/[\\`*_[\]<>#|~&!$^]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&'),
    bold: (text) => `**${text}**`,
    list: (items) =>
      items.flatMap(({ text, details }) => [`- ${text}`, ...details.map((detail) => `  - ${detail}`)]).join('\n'),
  },
} satisfies Record<string, Markup>;

export type PostFormat = keyof typeof MARKUPS;
export const POST_FORMATS = Object.keys(MARKUPS) as PostFormat[];

export function titleOf(war: War, { seat, day, battle }: Post): string {
  const when = [
    war.dayLimit !== null && `day ${day}`,
    battle ? `${systemOf(war, battle.system).name}, round ${battle.round}` : 'fleet orders',
  ];
  return `${seatOf(war, seat).name}: ${when.filter(Boolean).join(', ')}`;
}

function deedItem(war: War, event: PostedEvent): Item {
  return {
    text: sentenceOf(war, event),
    details: event.type === 'attacked' ? event.hits.map((hit) => hitText(war, event.target, hit)) : [],
  };
}

function statusItem(war: War, post: Post, unit: Unit): Item {
  const where =
    unit.place !== null && post.battle && war.battle?.system !== unit.system ? unit.place : whereText(war, unit);
  const facts = [isVessel(war, unit) && `${unit.ap} AP left`, conditionText(war, unit), ...statesOf(war, unit)];
  return { text: `${unit.name} (${where}): ${facts.filter(Boolean).join(', ')}`, details: [] };
}

/** A turn as a forum post. It is written from the open state alone, so it cannot hold a secret. */
export function forumPost(war: War, post: Post, format: PostFormat): string {
  const markup: Markup = MARKUPS[format];
  const list = (items: Item[]) =>
    markup.list(items.map(({ text, details }) => ({ text: markup.escape(text), details: details.map(markup.escape) })));
  const deeds = post.events.map((event) => deedItem(war, event));
  const units = post.units ?? commandedUnits(war);
  return [
    markup.bold(markup.escape(titleOf(war, post))),
    deeds.length > 0 ? list(deeds) : 'No orders.',
    ...(units.length > 0 ? [markup.bold('Status'), list(units.map((unit) => statusItem(war, post, unit)))] : []),
  ].join('\n\n');
}
