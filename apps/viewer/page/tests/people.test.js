import assert from 'node:assert/strict';
import { square, street } from './scenes.js';
import { inTown, isSite, markup } from './support.js';

inTown(
  'a walker is drawn where she is, and a click names her place and her reason',
  square,
  async ({ frame, colourAt, clickAt, press, shows, until, ask, unfold }) => {
    await until(async () => (await ask('step'), (await frame()).time > 1.5));
    const { at } = (await frame({ selected: 'ada' })).selected;
    const isGreen = async (where) => colourAt(where).then(([red, green]) => green - red > 50);
    await until(() => isGreen(at));
    assert.ok(!(await isGreen([40, 5])));
    await clickAt(at);
    await shows('.person-panel h2', 'ada');
    await shows('.sentence', `Walking to ${markup} to draw cash, because the need was urgent.`);
    await unfold('For programmers');
    await shows('.explanation', 'step 1 of needs.use_atm');
    await press('1×');
  },
);

inTown(
  'a resident has a day, a week, a household and ties, and each is a link',
  street,
  async ({ page, find, shows, unfold, press }) => {
    await find('ann', 'Ann Lee');
    await shows('.sentence', 'At Mill Bakery; her schedule says so, until 17:00.');
    await shows('.agenda .past', 'at home');
    await shows('.agenda .present', 'Mill Bakery');
    await shows('.agenda .coming', /19:00.*The Plough/);
    await unfold('The week ahead');
    await shows('.week', 'Sun');
    assert.equal(await page.locator('.week [title*="Mill Bakery"]').count(), 5);
    await shows('.life', /HouseholdBob Lee.*shop assistant at Mill Bakery.*PartnerBob Lee/);
    await page.locator('.life a', { hasText: 'Bob Lee' }).first().click();
    await shows('.person-panel h2', 'Bob Lee');
    await press('Who they know');
    await page.locator('.web g', { hasText: 'Ann Lee' }).click();
    await page.locator('.sentence a', { hasText: 'Mill Bakery' }).click();
    await shows('.place-panel h2', 'Mill Bakery');
  },
);

inTown('namesakes are told apart by job, home and where they are', street, async ({ page, shows }) => {
  await page.getByLabel('Find a person').fill('Ann Lee');
  await shows(
    '.results button',
    /40, shop assistant · lives at a house near Mill Bakery · now at Mill Bakery/,
  );
  await shows('.results button', /71 · lives at a house near The Plough · now at home/);
});

inTown(
  'a place shows who is in it, who lives and works there, and its hours',
  street,
  async ({ page, clickAt, colourAt, shows, until, find, press }) => {
    const roof = await colourAt([30, 25]);
    await clickAt([30, 25]);
    await shows('.place-panel h2', 'Mill Bakery');
    await shows('.here-now', 'Ann Lee');
    await shows('.work-here', 'Ann Lee');
    await shows('.busy', 'at most 1.');
    // From 09:00 to 17:00 in half hours, and the mark of the present.
    assert.equal(await page.locator('.busy rect').count(), 17);
    await until(async () => String(await colourAt([30, 25])) !== String(roof));
    await clickAt([26, 18.2]);
    await shows('.person-panel h2', 'Ann Lee');
    await find('h1', 'A house');
    await shows('.live-here', 'Ann Lee, Bob Lee');
    await press('Town');
    await shows('.town-day', /at most 3\..*schedule.*home/);
  },
);

inTown('names are text, in the search and in the panels', square, async ({ page, press, shows, find }) => {
  await shows('.credit', markup);
  await page.getByLabel('Find a person').fill('<img');
  await page.locator('.results button', { hasText: 'idler' }).click();
  await shows('.person-panel h2', markup);
  await find('till', markup);
  await press('1×');
  await shows('.place-panel .slots', 'ada');
});

inTown(
  'the log is filtered by one type, person or place',
  square,
  async ({ page, press, shows, lacks, find }) => {
    await press('4×');
    await press('Log');
    await page.getByLabel('Sort of event').selectOption({ label: 'Only: slot taken' });
    await shows('.log li', 'ada slot taken');
    await lacks('.log li', 'activity');
    await page.getByLabel('Sort of event').selectOption({ label: 'Everything' });
    await shows('.log li', 'bystander');
    await find('till', markup);
    await press('Events');
    await shows('.only', markup);
    await page.locator('.log li', { hasNotText: markup }).first().waitFor({ state: 'hidden' });
    await find('bystander0', 'bystander0');
    await press('Events');
    await shows('.log li', 'bystander0 gain');
    assert.equal(await page.locator('.log li', { hasNotText: 'bystander0' }).count(), 0);
  },
);

inTown(
  'of 80 in the built-in town, none is explained by a coordinate, a roll or an id',
  {},
  async ({ ask, host, shows }) => {
    await ask('skip', { hours: 5.3 });
    await ask('speed', { times: 16 });
    await shows('header time', /^17:[2-5]/);
    await ask('step');
    const { bodies } = await ask('frame', { low: [-100, -100], high: [900, 900] });
    let opinions = 0;
    for (let nth = 0; nth < 80; nth++) {
      const dice = (nth + 1) * 7919;
      const person = await ask(
        'person',
        nth % 2 ? { body: bodies[9 * (dice % (bodies.length / 9))] } : { name: `#${1 + (dice % 3000)}` },
      );
      const plain = (parts) => parts.map((part) => part.text ?? part).join('');
      const reasons = person.opinions.flatMap((opinion) => opinion.reasons.map(({ text }) => text));
      const text = [
        person.called,
        plain(person.sentence),
        ...person.day.map((stay) => plain(stay.text)),
        ...reasons,
      ].join('\n');
      assert.doesNotMatch(text, /\[|\broll\b|#\d|[a-z]\d|_/);
      for (const opinion of person.opinions) assert.ok(opinion.reasons.length > 0);
      opinions += person.opinions.length;
    }
    assert.ok(opinions > 80);
    if (isSite) return;
    assert.equal(await host.stop(), 0);
    await shows('.fault', 'Is townsfolk view still running?');
  },
);

inTown(
  'on a phone one can watch, and ask about anyone',
  street,
  async ({ page, find, shows, press }) => {
    const boxOf = (where) => page.locator(where).boundingBox();
    assert.ok((await boxOf('.picture')).height > 300);
    await find('bob', 'Bob Lee');
    await press('4×');
    await shows('.sentence', /Walking to The Plough|At The Plough/);
    const sentence = await boxOf('.person-panel .sentence');
    assert.ok(sentence.y + sentence.height < 844);
    assert.ok(
      await page.evaluate(() =>
        [...document.querySelectorAll('header *, aside *')].every(
          (part) => part.getBoundingClientRect().right <= 390,
        ),
      ),
    );
  },
  { viewport: { width: 390, height: 844 } },
);
