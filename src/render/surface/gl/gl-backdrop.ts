import { CanvasSource, Geometry, Mesh, type Shader } from 'pixi.js';
import { CLOUD_SIZE, clouds } from '#render/noise';
import type { Board } from '#scene/scene';
import { sequence } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { FONT, sketchpad } from '../sketchpad';
import fragment from './backdrop.frag?raw';
import vertex from './backdrop.vert?raw';
import { type Programs, stateOf } from './programs';

const DIGIT = { width: 40, height: 64 };

function cloudTexture(): CanvasSource {
  const context = sketchpad(CLOUD_SIZE, CLOUD_SIZE);
  context.putImageData(new ImageData(clouds(), CLOUD_SIZE), 0, 0);
  return new CanvasSource({ resource: context.canvas, addressMode: 'repeat', autoGenerateMipmaps: true });
}

function digitTexture(): CanvasSource {
  const context = sketchpad(DIGIT.width * 10, DIGIT.height);
  Object.assign(context, { font: `600 58px ${FONT}`, textAlign: 'center', fillStyle: '#fff' });
  for (const digit of sequence(10)) context.fillText(String(digit), (digit + 0.5) * DIGIT.width, 53);
  return new CanvasSource({ resource: context.canvas, autoGenerateMipmaps: true });
}

/** The sky or the ground with its grid: one quad over the whole screen. */
export class GlBackdrop {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly textures = { uClouds: cloudTexture(), uDigits: digitTexture() };
  private readonly shaders = new Map<string, Shader>();

  constructor(private readonly programs: Programs) {
    const corners = new Float32Array([0, 0, 2, 0, 0, 2]);
    this.mesh = new Mesh({
      geometry: new Geometry({ attributes: { aCorner: { buffer: corners, format: 'float32x2' } } }),
      shader: this.shaderFor('hexes', false),
      state: stateOf({ blend: false, depthTest: false, depthMask: false }),
    });
  }

  show({ kind }: Board, isPlain: boolean): void {
    this.mesh.shader = this.shaderFor(kind, isPlain);
  }

  private shaderFor(kind: Board['kind'], isPlain: boolean): Shader {
    const variants = [kind.toUpperCase(), `PLAIN ${isPlain}`];
    return getOrCreate(this.shaders, variants.join(), () =>
      this.programs.shader(vertex, fragment, this.textures, ...variants),
    );
  }
}
