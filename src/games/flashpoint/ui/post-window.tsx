import { useState } from 'react';
import { Button } from 'react-aria-components';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import type { War } from '#rules/flashpoint/state';
import { forumPost, POST_FORMATS, type PostFormat, titleOf } from '../forum-post';

export function PostWindow({ war, onClose }: { war: War; onClose(): void }) {
  const [format, setFormat] = useState<PostFormat>('BBCode');
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      war.posts.findLastIndex(({ units }) => units !== null),
    ),
  );
  const [copied, setCopied] = useState<{ text: string; outcome: string }>();
  const post = war.posts[index];
  const text = post ? forumPost(war, post, format) : '';
  const turns = war.posts.map((each, value) => ({
    value,
    label: `${titleOf(war, each)}${each.units ? '' : ' (so far)'}`,
  }));

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, outcome: 'Copied.' });
    } catch {
      setCopied({ text, outcome: 'The browser would not copy it. Select the text and copy it by hand.' });
    }
  }
  return (
    <Window title="Forum post" onClose={onClose}>
      <Choice label="Turn" options={turns} value={index} onChange={setIndex} />
      <textarea className="flash-post" aria-label="The post" readOnly value={text} />
      <div className="row">
        <Choice
          label="Format"
          options={POST_FORMATS.map((value) => ({ value, label: value }))}
          value={format}
          onChange={setFormat}
        />
        <span role="status">{copied?.text === text && copied.outcome}</span>
        <Button className="button primary" onPress={copy}>
          Copy
        </Button>
      </div>
    </Window>
  );
}
