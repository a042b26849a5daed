// Phaser draws the Tiled map, and Townsfolk lives in the level that `townsfolk import` has made of it.
// The arrow keys walk, space talks to whoever is nearest, and a click sets off a blast.

import Phaser from 'phaser';
import { Level, load, World, TownsfolkError, type Event } from 'townsfolk';
import { Dialogue } from './dialogue';
import { DialogueBox } from './dialogue-box';

const pixelsPerMetre = 24;
const colours = [0xe4572e, 0x2e86ab, 0xf3a712, 0x8e44ad, 0xffffff, 0x1b2a41];

/** Townsfolk's y is north, and Phaser's is down. */
const onScreen = (x: number, y: number): [number, number] => [x * pixelsPerMetre, -y * pixelsPerMetre];

class Village extends Phaser.Scene {
  private world!: World;
  private player!: number;
  private readonly at = { x: 16, y: -11 };
  private keys: Phaser.Types.Input.Keyboard.CursorKeys | undefined;
  private readonly box = new DialogueBox();
  private pen!: Phaser.GameObjects.Graphics;
  private readonly bubbles = new Map<number, Phaser.GameObjects.Text>();

  preload(): void {
    this.load.image('tiles', 'village.png');
    this.load.tilemapTiledJSON('map', 'green.tmj');
    this.load.text('level', 'green.level.json');
    this.load.text('script', 'passer-by.ink');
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
    // So that people have a past to tell of.
    this.world.skip(48, false);
    this.player = this.world.addPlayer({ name: 'you', location: { at: this.at } });
    for (const { name, type, x = 0, y = 0, width = 0 } of map.getObjectLayer('Places')?.objects ?? []) {
      const radius = width / 2 / map.tileWidth;
      const at = { x: x / map.tileWidth + radius, y: -y / map.tileWidth - radius };
      if (type === 'hazard') this.world.addZone({ id: name, type: 'fire', at, radius, damagePerSecond: 2 });
    }
    this.pen = this.add.graphics();
    this.keys = this.input.keyboard?.createCursorKeys();
    this.keys?.space.on('down', () => this.talk());
    this.input.on('pointerdown', ({ x, y }: Phaser.Input.Pointer) =>
      this.world.reportBlast({ at: { x: x / pixelsPerMetre, y: -y / pixelsPerMetre } }),
    );
  }

  override update(_time: number, milliseconds: number): void {
    this.walk(milliseconds / 1000);
    this.world.advance(milliseconds / 1000);
    for (const event of this.world.events()) {
      if (event.kind === 'speech') this.say(event);
      if (event.kind === 'raised' && event.name === 'dialogue_ended') this.box.close();
    }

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
      if (id[body] === this.player) this.pen.lineStyle(2, 0xffffff).strokeCircle(left, top, 9);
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

  private walk(seconds: number): void {
    if (!this.keys || this.box.dialogue) return;
    const { left, right, up, down } = this.keys;
    const way = { x: Number(right.isDown) - Number(left.isDown), y: Number(up.isDown) - Number(down.isDown) };
    const to = { x: this.at.x + 3 * seconds * way.x, y: this.at.y + 3 * seconds * way.y };
    if ((way.x === 0 && way.y === 0) || !this.world.isOnGround({ at: to })) return;
    this.world.movePlayer(this.player, { at: Object.assign(this.at, to) }, way);
  }

  private talk(): void {
    if (this.box.dialogue) return;
    const { count, id, x, y } = this.world.bodies();
    const near = Array.from({ length: count }, (_, body) => ({
      who: id[body] ?? 0,
      metres: Math.hypot((x[body] ?? 0) - this.at.x, (y[body] ?? 0) - this.at.y),
    })).filter(({ metres }) => metres < 4);
    for (const { who } of near.sort((one, other) => one.metres - other.metres)) {
      try {
        this.box.show(new Dialogue(this.world, who, this.player, this.cache.text.get('script') as string));
        return;
      } catch (refusal) {
        // The player itself, a dog, or someone in flight.
        if (!(refusal instanceof TownsfolkError)) throw refusal;
      }
    }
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
