import './styles/base.css';
import './styles/controls.css';
import './styles/time_bar.css';
import './styles/map.css';
import './styles/legend.css';
import './styles/notices.css';
import './styles/side_panel.css';
import './styles/person.css';
import './styles/opinions.css';
import './styles/charts.css';
import './styles/lists.css';
import './styles/phone.css';
import { element, styled } from './dom';
import { Stage } from './draw/stage';
import type { Town } from './town';
import { Bubbles } from './ui/bubbles';
import { handleDrops } from './ui/files';
import { floorChoice } from './ui/floor_choice';
import { frameTheMap, steer } from './ui/framing';
import { footer, legend } from './ui/legend';
import { notices } from './ui/notices';
import { handlePointer } from './ui/pointer';
import { progressCard } from './ui/progress';
import { sidePanel } from './ui/side_panel';
import { timeBar } from './ui/time_bar';
import { Tools } from './ui/tools';
import { Viewer } from './viewer';

async function start(town: Town): Promise<void> {
  const viewer = new Viewer(town);
  const picture = element('div.picture');
  const bubbles = new Bubbles();
  const main = element('main', picture, bubbles.root, progressCard(viewer));
  document.body.append(timeBar(viewer), main, sidePanel(viewer));

  const [stage] = await Promise.all([
    Stage.create(viewer, picture),
    viewer.during('Opening the town…', (progress) => town.start(progress)),
  ]);
  const tools = new Tools(viewer, stage.effects);
  main.append(tools.root, floorChoice(viewer), legend(viewer), footer(viewer), notices(viewer));
  handlePointer(picture, viewer.camera, {
    click: (at) => tools.use(at),
    drag: () => (viewer.following = undefined),
  });
  handleDrops(viewer);
  frameTheMap(viewer);

  let last = 0;
  const draw = (): void => {
    requestAnimationFrame(draw);
    const now = performance.now() / 1000;
    viewer.moment = viewer.timeline.at(now);
    if (!viewer.moment) return;
    steer(viewer, viewer.moment);
    viewer.camera.advance(now - last);
    last = now;
    styled(picture, { cursor: tools.cursor });
    stage.draw(viewer.moment, now);
    bubbles.show(viewer.camera, viewer.moment, viewer.floor);
  };
  draw();
  await viewer.watch();
}

export function showTown(town: Town): void {
  start(town).catch((error: unknown) => {
    document.body.replaceChildren(
      element('p.broken', `The viewer cannot start. It needs a recent browser, with WebGL. ${String(error)}`),
    );
  });
}
