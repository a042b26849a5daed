import {
  Armchair,
  Bomb,
  CloudRain,
  Crosshair,
  Flame,
  Footprints,
  Gem,
  MousePointer2,
  type IconNode,
} from 'lucide';
import { button, element, icon, isTyping, setPressed, setText } from '../dom';
import { sizeOfPerson } from '../draw/crowd';
import type { Effects } from '../draw/effects';
import { showsAt } from '../draw/places';
import { distance, nearest } from '../geometry';
import type { Point } from '../town';
import type { Viewer } from '../viewer';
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
  private readonly tools: Tool[] = [
    { name: 'Look', icon: MousePointer2, hint: '', use: (at) => this.look(at) },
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
      use: (at) => this.viewer.tell('hazard', { at, type: 'fire' }),
    },
    {
      name: 'Crystals',
      icon: Gem,
      hint: 'Click to drop a hazard that grows artefacts for the bold to fetch.',
      use: (at) => this.viewer.tell('hazard', { at, type: 'crystal_field' }),
    },
    {
      name: 'Bench',
      icon: Armchair,
      hint: 'Click where it is to stand.',
      use: (at) => this.viewer.tell('bench', { at }),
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
    viewer.on('frame', ({ isRaining }) => setPressed(rain, isRaining));
    this.root.append(element('div.card', ...this.buttons), element('div.card', rain), this.hint);
    this.choose(0);
    handleWalkingKeys(viewer);
    addEventListener('keydown', (event) => {
      if (isTyping(event) || event.key !== 'Escape') return;
      if (this.chosen === 0) viewer.select();
      this.choose(0);
    });
  }

  use(at: Point): void {
    void this.tools[this.chosen]?.use(at);
  }

  private choose(chosen: number): void {
    this.chosen = chosen;
    this.cursor = chosen === 0 ? 'default' : 'crosshair';
    this.buttons.forEach((each, index) => setPressed(each, index === chosen));
    setText(this.hint, this.tools[chosen]?.hint ?? '');
  }

  private async look(at: Point): Promise<void> {
    const { viewer } = this;
    const { scale } = viewer.camera;
    const bodies = [...(viewer.moment?.bodies.values() ?? [])];
    const places = [...viewer.places.values()].filter((place) => showsAt(place, scale));
    const place = nearest(places, at, Math.max(1, 12 / scale));
    // Beside a place, it takes a true hit to pick a person.
    const body = nearest(bodies, at, (sizeOfPerson(scale) / 2 + (place ? 1 : 10)) / scale);
    const zone = viewer.frame?.zones.find((each) => distance(each.at, at) <= each.radius);
    if (body) {
      const pick = async (): Promise<void> => {
        viewer.select({ kind: 'person', id: (await viewer.town.ask('person', { body: body.id })).name });
        viewer.following = 'selected';
      };
      await viewer.attempt(pick());
    } else {
      viewer.select(place ? { kind: 'place', id: place.id } : zone && { kind: 'zone', id: zone.id });
    }
  }

  private async enter(at: Point): Promise<void> {
    if (!(await this.viewer.tell('enter', { at }))) return;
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
    if (await this.viewer.tell('shot', { from, to })) this.effects.flash(to, from);
  }

  private async blast(at: Point): Promise<void> {
    if (await this.viewer.tell('blast', { at })) this.effects.flash(at);
  }
}
