import {
  Armchair,
  Bomb,
  CloudRain,
  Crosshair,
  Flame,
  Footprints,
  Gem,
  Lock,
  MousePointer2,
  Package,
  Sword,
  type IconNode,
} from 'lucide';
import { button, element, icon, isTyping, setPressed, setText } from '../dom';
import type { Effects } from '../draw/effects';
import { distance } from '../geometry';
import type { Point, Where } from '../town';
import type { Viewer } from '../viewer';
import { lockableAt, selectAt } from './picking';
import { handleWalkingKeys } from './walking';

interface Tool {
  name: string;
  icon: IconNode;
  hint: string;
  use: (at: Point) => unknown;
}

/** What a click on the town does. */
export class Tools {
  readonly root = element('nav.tools');
  cursor = 'default';
  private readonly hint = element('p.hint');
  private readonly buttons: HTMLElement[];
  private chosen = 0;
  private pick: ((where: Where) => unknown) | undefined;
  private readonly tools: Tool[] = [
    {
      name: 'Look',
      icon: MousePointer2,
      hint: '',
      use: (at) => this.viewer.attempt(selectAt(this.viewer, at)),
    },
    {
      name: 'Walk',
      icon: Footprints,
      hint: 'Click where you want to stand. W A S D walk, and Shift runs.',
      use: (at) => this.enter(at),
    },
    { name: 'Shoot', icon: Crosshair, hint: 'Click what to shoot at.', use: (at) => this.shoot(at) },
    { name: 'Blast', icon: Bomb, hint: 'Click where it goes off.', use: (at) => this.blast(at) },
    {
      name: 'Fire',
      icon: Flame,
      hint: 'Click to drop a hazard that people keep out of.',
      use: (at) => this.viewer.tell('hazard', { ...this.viewer.where(at), type: 'fire' }),
    },
    {
      name: 'Crystals',
      icon: Gem,
      hint: 'Click to drop a hazard that grows artefacts for the bold to fetch.',
      use: (at) => this.viewer.tell('hazard', { ...this.viewer.where(at), type: 'crystal_field' }),
    },
    {
      name: 'Bench',
      icon: Armchair,
      hint: 'Click where it is to stand.',
      use: (at) => this.viewer.tell('edit', { what: 'add', kind: 'bench', ...this.viewer.where(at) }),
    },
    {
      name: 'Crate',
      icon: Package,
      hint: 'Click to put down an obstacle, and again to take it away.',
      use: (at) => this.viewer.tell('obstacle', this.viewer.where(at)),
    },
    {
      name: 'Lock',
      icon: Lock,
      hint: 'Click a gate, a link or a door to lock or unlock it.',
      use: (at) => this.lock(at),
    },
  ];

  constructor(
    private readonly viewer: Viewer,
    private readonly effects: Effects,
  ) {
    this.buttons = this.tools.map((tool, index) =>
      button('', () => this.choose(index), icon(tool.icon), tool.name),
    );
    const rain = button(
      '',
      () => viewer.tell('rain', { on: !viewer.frame?.isRaining }),
      icon(CloudRain),
      'Rain',
    );
    const weapon = button(
      '',
      () => viewer.tell('weapon', { drawn: !viewer.frame?.hasWeaponDrawn }),
      icon(Sword),
      'Weapon',
    );
    viewer.on('frame', ({ isRaining, hasWeaponDrawn }) => {
      setPressed(rain, isRaining);
      setPressed(weapon, hasWeaponDrawn);
    });
    viewer.on('pick', ({ hint, use }) => {
      this.choose(-1);
      this.pick = use;
      setText(this.hint, hint);
    });
    this.root.append(element('div.card', ...this.buttons), element('div.card', weapon, rain), this.hint);
    this.choose(0);
    handleWalkingKeys(viewer);
    addEventListener('keydown', (event) => {
      if (isTyping(event) || event.key !== 'Escape') return;
      if (this.chosen === 0) viewer.select();
      this.choose(0);
    });
  }

  use(at: Point): void {
    const { pick } = this;
    if (pick) {
      this.choose(0);
      pick(this.viewer.where(at));
    } else {
      this.tools[this.chosen]?.use(at);
    }
  }

  private choose(chosen: number): void {
    this.chosen = chosen;
    this.pick = undefined;
    this.cursor = chosen === 0 ? 'default' : 'crosshair';
    this.buttons.forEach((each, index) => setPressed(each, index === chosen));
    setText(this.hint, this.tools[chosen]?.hint ?? '');
  }

  private async lock(at: Point): Promise<void> {
    const id = lockableAt(this.viewer, at);
    if (id) await this.viewer.tell('lock', { id });
    else this.viewer.say('There is no gate, link or door there.');
  }

  private async enter(at: Point): Promise<void> {
    if (!(await this.viewer.tell('enter', this.viewer.where(at)))) return;
    this.viewer.following = 'player';
    this.viewer.camera.glideTo(at, Math.max(this.viewer.camera.scale, 22));
    this.viewer.say(
      'You are the one in yellow. W A S D walk, and Shift runs. Click someone to deal with them.',
    );
    this.choose(0);
  }

  /** From the player if that is near, and else from a few steps away. */
  private async shoot(to: Point): Promise<void> {
    const player = this.viewer.frame?.player?.at;
    const from: Point = player && distance(player, to) < 60 ? player : [to[0] - 5, to[1] - 2];
    if (await this.viewer.tell('shot', { ...this.viewer.where(to), from, to })) this.effects.flash(to, from);
  }

  private async blast(at: Point): Promise<void> {
    if (await this.viewer.tell('blast', this.viewer.where(at))) this.effects.flash(at);
  }
}
