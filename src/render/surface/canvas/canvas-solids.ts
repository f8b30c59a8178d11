import { ahead, DEGREE } from '#geometry/point';
import type { Camera } from '#render/camera';
import { during, easeOut } from '#render/easing';
import { jitter, scatter } from '#render/noise';
import type { Model } from '#scene/model';
import { heightOf } from '#scene/outline';
import { colourOfFinish } from '#scene/palette';
import { clamp, sequence } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { negativeOf, shade } from '../colours';
import { type Facet, facetsOf, isShining, middleOf, SUN } from '../facets';
import { sketchpad } from '../sketchpad';
import type { Placement } from '../surface';
import { trace } from './canvas-ink';

/** A picture's width, in lengths of its model. */
const SPAN = 1.5;
/** In pixels. They double from one to the next, so that a zoom paints few of them. */
const PICTURE_WIDTHS = { least: 16, most: 1024 };
/** Narrower pictures are made by halving this one, which is far cheaper than painting facets. */
const NARROWEST_PAINTED = 128;
const PICTURES_PER_MODEL = 32;
const SHARDS = 7;
const DAMAGE_STEPS = 4;
const ORIGIN = { x: 0, y: 0 };

function colourOfFacet({ part, normal }: Facet, livery: string): string {
  const base = part.finish === 'livery' ? livery : colourOfFinish(part.finish);
  const sunlight = (normal.x * SUN.x + normal.y * SUN.y + normal.z * SUN.z) * Math.sign(normal.z);
  return isShining(part) ? base : shade(base, 0.5 + 0.72 * Math.max(0, sunlight));
}

const FACETS_IN_SIGHT = new WeakMap<Model, Facet[]>();

/** Lowest first, so that each covers those under it. */
function facetsFromAbove(model: Model): Facet[] {
  return getOrCreate(FACETS_IN_SIGHT, model, () =>
    model
      .toSorted((one, other) => heightOf([one]) - heightOf([other]))
      .flatMap((part) =>
        facetsOf([part])
          .filter(({ normal }) => Math.abs(normal.z) > 0.01)
          .sort((one, other) => middleOf(one.corners).z - middleOf(other.corners).z),
      ),
  );
}

function paintFromAbove(
  model: Model,
  pixels: number,
  { livery, dull = 0 }: Placement,
  damage: number,
  isNegative: boolean,
): HTMLCanvasElement {
  const context = sketchpad(pixels, pixels);
  context.setTransform(pixels / SPAN, 0, 0, pixels / SPAN, pixels / 2, pixels / 2);
  // Outlining each facet closes the seams between them.
  Object.assign(context, { lineWidth: (0.6 * SPAN) / pixels, lineJoin: 'round' });
  for (const facet of facetsFromAbove(model)) {
    const { x, y } = middleOf(facet.corners);
    const soot = scatter(Math.round(x * 9), Math.round(y * 9)) < damage * 0.6 ? 0.35 : 1;
    const colour = shade(colourOfFacet(facet, livery), (dull > 0 ? 0.6 : 1) * soot);
    context.fillStyle = context.strokeStyle = isNegative ? negativeOf(colour) : colour;
    trace(context, facet.corners);
    context.closePath();
    context.fill();
    context.stroke();
  }
  return context.canvas;
}

function halve(picture: HTMLCanvasElement): HTMLCanvasElement {
  const pixels = picture.width / 2;
  const context = sketchpad(pixels, pixels);
  context.drawImage(picture, 0, 0, pixels, pixels);
  return context.canvas;
}

/** Models seen from above, each painted once for the size that it is shown at. */
export class CanvasSolids {
  isNegative = false;
  private readonly pictures = new WeakMap<Model, Map<string, HTMLCanvasElement>>();
  private kept = 0;
  private placed: { model: Model; placement: Placement }[] = [];

  clear(): void {
    this.placed = [];
  }

  keep(): void {
    this.kept = this.placed.length;
  }

  rewind(): void {
    this.placed.length = this.kept;
  }

  add(model: Model, placement: Placement): void {
    this.placed.push({ model, placement: { ...placement } });
  }

  /** Terrain goes under the ground's ink and pieces over it, so each is drawn in its own turn. */
  flush(context: CanvasRenderingContext2D, camera: Camera, density: number, layer: 'terrain' | 'pieces'): void {
    const chosen = this.placed.filter(({ placement }) => (placement.z === 0) === (layer === 'terrain'));
    for (const { model, placement } of chosen.sort((one, other) => one.placement.z - other.placement.z)) {
      const { alpha = 1, stretch = 1, shatter = 0 } = placement;
      const { x, y, scale } = camera.project(placement);
      const width = placement.size * scale * SPAN;
      const picture = this.pictureOf(model, placement, width * density);
      const stamp = () => context.drawImage(picture, -width / 2, (-width * stretch) / 2, width, width * stretch);
      context.save();
      context.translate(x, y);
      context.rotate(placement.heading * DEGREE);
      context.globalAlpha = alpha < 1 ? alpha * 0.5 : 1 - during(shatter, 0.6, 1);
      if (shatter > 0) stampInShards(context, stamp, width, easeOut(shatter));
      else stamp();
      context.restore();
    }
  }

  private pictureOf(model: Model, placement: Placement, width: number): HTMLCanvasElement {
    const { livery, dull = 0 } = placement;
    const damage = Math.ceil((placement.damage ?? 0) * DAMAGE_STEPS) / DAMAGE_STEPS;
    const pixels = clamp(2 ** Math.ceil(Math.log2(width)), PICTURE_WIDTHS.least, PICTURE_WIDTHS.most);
    const known = getOrCreate(this.pictures, model, () => new Map<string, HTMLCanvasElement>());
    return getOrCreate(known, `${pixels} ${livery} ${dull > 0} ${damage} ${this.isNegative}`, () => {
      if (known.size >= PICTURES_PER_MODEL) known.clear();
      return pixels < NARROWEST_PAINTED
        ? halve(this.pictureOf(model, placement, pixels * 2))
        : paintFromAbove(model, pixels, placement, damage, this.isNegative);
    });
  }
}

function stampInShards(context: CanvasRenderingContext2D, stamp: () => void, width: number, flown: number): void {
  for (const shard of sequence(SHARDS)) {
    const toward = (step: number, length: number) => ahead(ORIGIN, ((shard + step) * 360) / SHARDS, length);
    const { x, y } = toward(0.5, width * flown * (0.45 + jitter(shard) * 0.2));
    context.save();
    context.translate(x, y);
    context.rotate(jitter(shard, 1) * flown);
    trace(context, [ORIGIN, toward(0, width), toward(1, width)]);
    context.clip();
    stamp();
    context.restore();
  }
}
