import './style.css';
import { element, styled } from './dom';
import { Stage } from './draw/stage';
import { httpTown } from './http_town';
import { Bubbles } from './ui/bubbles';
import { frameTheMap, steer } from './ui/framing';
import { footer, legend } from './ui/legend';
import { notices } from './ui/notices';
import { handlePointer } from './ui/pointer';
import { sidePanel } from './ui/side_panel';
import { timeBar } from './ui/time_bar';
import { Tools } from './ui/tools';
import { Viewer } from './viewer';

async function start(): Promise<void> {
  const viewer = new Viewer(httpTown);
  const picture = element('div.picture');
  const bubbles = new Bubbles();
  const main = element('main', picture, bubbles.root);
  document.body.append(timeBar(viewer), main, sidePanel(viewer));

  const stage = await Stage.create(viewer, picture);
  const tools = new Tools(viewer, stage.effects);
  main.append(tools.root, legend(viewer), footer(viewer), notices(viewer));
  handlePointer(picture, viewer.camera, {
    click: (at) => tools.use(at),
    drag: () => (viewer.following = undefined),
  });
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
    bubbles.show(viewer.camera, viewer.moment);
  };
  draw();
  await viewer.watch();
}

start().catch((error: unknown) => {
  document.body.replaceChildren(
    element('p.broken', `The viewer cannot start. It needs WebGL. ${String(error)}`),
  );
});
