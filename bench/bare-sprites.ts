import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { sequence } from '#support/lists';

/** The yardstick: PixiJS with 200 moving, turning sprites and nothing else. */
export async function bareSprites(): Promise<{ canvas: HTMLCanvasElement; draw(time: number): void }> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: window.innerWidth, height: window.innerHeight, skipExtensionImports: true });
  const root = new Container();
  const sprites = sequence(200).map(() => root.addChild(new Sprite({ texture: Texture.WHITE, width: 32, height: 32 })));
  function draw(time: number) {
    for (const [index, sprite] of sprites.entries()) {
      sprite.position.set(60 + (index % 20) * 90 + time / 10, 60 + Math.floor(index / 20) * 95);
      sprite.rotation = index + time / 100;
    }
    renderer.render(root);
  }
  return { canvas: renderer.canvas, draw };
}
