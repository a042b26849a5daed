import { markup } from './support.js';

export const rectangle = (left, bottom, right, top, ...height) =>
  [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ].map((corner) => [...corner, ...height]);

/** A square with people who have no homes. */
export const square = {
  'scene.json': {
    content: ['content.json'],
    level: {
      credit: `by ${markup}`,
      areas: [{ outline: rectangle(0, 0, 60, 30) }],
      places: [
        { id: 'till', name: markup, kind: 'atm', at: [50, 20] },
        { kind: 'bench', at: [5, 28] },
      ],
    },
    people: [
      { id: 'ada', role: 'civilian', at: [42, 20], needs: { use_atm: 1 } },
      { id: markup, role: 'idler', at: [20, 10] },
      { id: 'eve', name: 'Eve Marsh', role: 'idler', at: [10, 22], plans: true },
      { id: 'officer', name: 'Constable Reed', role: 'foot_officer', at: [58, 2] },
      ...Array.from({ length: 12 }, (_, index) => ({
        id: `bystander${index}`,
        role: 'civilian',
        at: [26 + (index % 4), 14 + (index >> 2)],
      })),
    ],
    script: [{ time: 0, do: 'gain', who: 'bystander0', amount: 0.5, what: 'found a purse' }],
  },
  'content.json': {},
};

/** A street with residents, on a Monday at noon. */
export const street = {
  'scene.json': {
    content: ['content.json'],
    level: {
      paths: [
        {
          points: [
            [5, 15],
            [55, 15],
          ],
          width: 4,
        },
      ],
      buildings: [{ outline: rectangle(20, 17.2, 32, 27) }],
      gates: [{ id: 'toll', from: [40, 12], to: [40, 18] }],
      places: [
        { id: 'h1', kind: 'home', at: [10, 17] },
        { id: 'h2', kind: 'home', at: [50, 17] },
        { id: 's1', kind: 'shop', name: 'Mill Bakery', at: [26, 17] },
        { id: 'p1', kind: 'pub', name: 'The Plough', at: [34, 13] },
      ],
    },
    people: [
      {
        id: 'ann',
        name: 'Ann Lee',
        age: 40,
        sex: 'female',
        home: 'h1',
        work: 's1',
        job: 'shop_assistant',
        ties: { bob: 'partner' },
        schedule: [
          { hours: 'Mo-Fr 09:00-17:00', at: 's1' },
          { hours: '19:00-21:00', at: 'p1' },
        ],
      },
      {
        id: 'bob',
        name: 'Bob Lee',
        age: 42,
        sex: 'male',
        home: 'h1',
        schedule: [{ hours: '12:01-14:00', at: 'p1' }],
      },
      {
        id: 'ann2',
        name: 'Ann Lee',
        age: 71,
        sex: 'female',
        home: 'h2',
        schedule: [{ hours: 'Su 10:00-11:00', at: 'p1' }],
      },
    ],
  },
  'content.json': {},
};
