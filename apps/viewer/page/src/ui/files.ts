import type { Dropped } from '../town';
import type { Viewer } from '../viewer';

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function takeFiles(viewer: Viewer, files: Dropped[]): Promise<void> {
  const names = files.length === 1 ? (files[0]?.path ?? '') : `${files.length} files`;
  if (
    files.length > 0 &&
    (await viewer.attempt(viewer.during(`Reading ${names}…`, () => viewer.town.take(files))))
  )
    viewer.say(`Loaded ${names}.`);
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resume, fail) => (entry as FileSystemFileEntry).file(resume, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  // It gives some at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resume, fail) => reader.readEntries(resume, fail));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesIn(inner)));
  }
}

/** Files and folders can be dropped anywhere on the page. */
export function handleDrops(viewer: Viewer): void {
  const mark = (isOver: boolean): void => void document.body.classList.toggle('dropping', isOver);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener('dragleave', () => mark(false));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(false);
    const groups = [...event.dataTransfer.items].map(async (item): Promise<Dropped[]> => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
    });
    Promise.all(groups).then(
      (all) => takeFiles(viewer, all.flat()),
      (error: unknown) => viewer.say(`The browser cannot read what was dropped: ${String(error)}`, true),
    );
  });
}
