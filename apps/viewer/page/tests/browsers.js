import { execFileSync } from 'node:child_process';
import { chromium, firefox } from 'playwright-core';

const pathOf = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

export function startBrowser() {
  // It has WebGL only in a window, so it is run under xvfb-run.
  if (process.env.TOWNSFOLK_BROWSER === 'firefox')
    return firefox.launch({ channel: 'moz-firefox', executablePath: pathOf('firefox-esr'), headless: false });
  return chromium.launch({
    executablePath: pathOf('chromium'),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
