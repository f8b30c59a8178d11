import { Container, Text } from 'pixi.js';
import type { Point } from '../geometry/point';

export const FONT = 'Inter Variable, system-ui, sans-serif';

export interface Lettering {
  colour: string;
  size: number;
  alpha?: number;
}

/** Reuses texts from frame to frame, since making one means drawing a texture. */
export class TextPool {
  readonly container = new Container();
  private shown = new Map<string, Text[]>();
  private spare = new Map<string, Text[]>();

  /** Draws one frame's texts; any from the last frame that are not written again are dropped. */
  frame(write: () => void): void {
    [this.spare, this.shown] = [this.shown, new Map()];
    write();
    for (const texts of this.spare.values()) for (const text of texts) text.destroy();
  }

  write(words: string, at: Point, { colour, size, alpha = 1 }: Lettering): Text {
    const key = `${colour} ${size} ${words}`;
    const text = this.spare.get(key)?.pop() ?? this.container.addChild(this.make(words, colour, size));
    this.shown.set(key, [...(this.shown.get(key) ?? []), text]);
    text.position.set(Math.round(at.x), Math.round(at.y));
    text.alpha = alpha;
    return text;
  }

  private make(text: string, fill: string, fontSize: number): Text {
    const stroke = { color: '#040812', width: 3, join: 'round' } as const;
    return new Text({
      text,
      anchor: 0.5,
      roundPixels: true,
      style: { fontFamily: FONT, fontWeight: '600', fontSize, fill, stroke },
    });
  }
}
