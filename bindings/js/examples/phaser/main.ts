// Phaser draws the Tiled map, and Townsfolk lives in the level that `townsfolk import` has made of it.

import Phaser from 'phaser';
import { Level, load, World, type Event } from 'townsfolk';

const pixelsPerMetre = 24;
const colours = [0xe4572e, 0x2e86ab, 0xf3a712, 0x8e44ad, 0xffffff, 0x1b2a41];

/** Townsfolk's y is north, and Phaser's is down. */
const onScreen = (x: number, y: number): [number, number] => [x * pixelsPerMetre, -y * pixelsPerMetre];

class Village extends Phaser.Scene {
  private world!: World;
  private pen!: Phaser.GameObjects.Graphics;
  private readonly bubbles = new Map<number, Phaser.GameObjects.Text>();

  preload(): void {
    this.load.image('tiles', 'village.png');
    this.load.tilemapTiledJSON('map', 'green.tmj');
    this.load.text('level', 'green.level.json');
  }

  create(): void {
    const map = this.make.tilemap({ key: 'map' });
    map.addTilesetImage('village', 'tiles');
    for (const { name } of map.layers)
      map.createLayer(name, 'village')?.setScale(pixelsPerMetre / map.tileWidth);
    this.world = World.create({
      level: Level.parse(this.cache.text.get('level') as string),
      people: 30,
      startTime: 17.5 * 3600,
    });
    for (const { name, type, x = 0, y = 0, width = 0 } of map.getObjectLayer('Places')?.objects ?? []) {
      const radius = width / 2 / map.tileWidth;
      const at = { x: x / map.tileWidth + radius, y: -y / map.tileWidth - radius };
      if (type === 'hazard') this.world.addZone({ id: name, type: 'fire', at, radius, damagePerSecond: 2 });
    }
    this.pen = this.add.graphics();
    this.input.on('pointerdown', ({ x, y }: Phaser.Input.Pointer) =>
      this.world.reportBlast({ at: { x: x / pixelsPerMetre, y: -y / pixelsPerMetre } }),
    );
  }

  override update(_time: number, milliseconds: number): void {
    this.world.advance(milliseconds / 1000);
    for (const event of this.world.events()) if (event.kind === 'speech') this.say(event);

    this.pen.clear();
    for (const { at, radius } of this.world.zones())
      this.pen.fillStyle(0xff5500, 0.55).fillCircle(...onScreen(at.x, at.y), radius * pixelsPerMetre);
    const { count, id, x, y, facingX, facingY, role } = this.world.bodies();
    for (let body = 0; body < count; ++body) {
      const [left, top] = onScreen(x[body] ?? 0, y[body] ?? 0);
      this.pen.fillStyle(colours[(role[body] ?? 0) % colours.length] ?? 0).fillCircle(left, top, 6);
      this.pen
        .fillStyle(0x111111)
        .fillCircle(left + 4 * (facingX[body] ?? 0), top - 4 * (facingY[body] ?? 0), 2);
      const bubble = this.bubbles.get(id[body] ?? 0);
      bubble
        ?.setPosition(Phaser.Math.Clamp(left, bubble.width / 2, this.scale.width - bubble.width / 2), top - 9)
        .setVisible(true);
    }
    this.game.canvas.dataset.shown = JSON.stringify({
      walkers: count,
      bubbles: this.bubbles.size,
      zones: this.world.zones().length,
    });
  }

  private say({ who, text, amount }: Event): void {
    const style = {
      font: '12px sans-serif',
      color: '#111',
      backgroundColor: '#fffd',
      padding: { x: 4, y: 2 },
      wordWrap: { width: 170 },
    };
    const bubble = this.add.text(0, 0, text, style).setOrigin(0.5, 1).setVisible(false);
    this.bubbles.get(who)?.destroy();
    this.bubbles.set(who, bubble);
    this.time.delayedCall(1000 * amount, () => {
      if (this.bubbles.get(who) === bubble) this.bubbles.delete(who);
      bubble.destroy();
    });
  }
}

void load().then(
  () =>
    new Phaser.Game({
      width: 32 * pixelsPerMetre,
      height: 22 * pixelsPerMetre,
      pixelArt: true,
      scene: Village,
    }),
);
