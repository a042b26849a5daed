// The steps of scripts/manual before and after mkdocs. Run it from the repository's root.
import { appendFileSync } from 'node:fs';
import { contentKeys } from './content-keys.js';
import { readContentSchema } from './schema.js';
import { siteFaults } from './site-faults.js';
import { stage } from './stage.js';

const [verb, folder] = process.argv.slice(2);
if (verb === 'stage' && folder) {
  stage('.', folder);
  appendFileSync(`${folder}/content-keys.md`, '\n' + contentKeys(readContentSchema()));
} else if (verb === 'check' && folder) {
  for (const fault of siteFaults(folder)) {
    console.error(fault);
    process.exitCode = 1;
  }
} else {
  console.error('Usage: main.js stage PAGES | check SITE');
  process.exitCode = 2;
}
