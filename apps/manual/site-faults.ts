// What mkdocs does not check: links to headings, and requests to other hosts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix as path } from 'node:path';

export function siteFaults(site: string): string[] {
  const pages = new Map(
    readdirSync(site, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html') && file !== '404.html')
      .map((file) => [file, readFileSync(path.join(site, file), 'utf8')]),
  );
  const faults = new Set<string>();
  for (const [page, html] of pages) {
    for (const [, tag, address = ''] of html.matchAll(/<(\w+)\s[^>]*?\b(?:href|src)="([^"]*)"/g)) {
      if (/^(\w+:)?\/\//.test(address)) {
        if (tag !== 'a') faults.add(`${page} loads ${address}`);
        continue;
      }
      const [file = '', heading] = decodeURI(address).split('#');
      const to = file ? path.join(path.dirname(page), file) : page;
      if (!existsSync(path.join(site, to)) || (heading && !pages.get(to)?.includes(` id="${heading}"`))) {
        faults.add(`${page} has a broken link to ${address}`);
      }
    }
  }
  return [...faults];
}
