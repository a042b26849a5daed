/** The part of Emscripten's file system that is used. */
export interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  analyzePath(path: string): { exists: boolean };
}

/** Deep, so that a file can name one that is some folders up. */
const home = '/files/a/b/c/d/e/f/g';
const lastPart = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));

function resolved(folder: string, name: string): string {
  const parts = folder.split('/').filter(Boolean);
  for (const part of name.split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** The dropped files, where the readers will look for them. */
export class Folder {
  constructor(private readonly files: FileSystem) {
    files.mkdirTree(home);
    files.chdir(home);
  }

  /** Returns what puts back the files that it has replaced. */
  add(dropped: Map<string, Uint8Array>): () => void {
    const { files } = this;
    const before = new Map<string, Uint8Array>();
    const paths = [...dropped].map(([name, bytes]) => {
      const path = resolved(home, name);
      if (files.analyzePath(path).exists) before.set(path, files.readFile(path));
      files.mkdirTree(folderOf(path));
      files.writeFile(path, bytes);
      return path;
    });
    this.linkNamed(paths);
    return () => before.forEach((bytes, path) => files.writeFile(path, bytes));
  }

  /** A map may name `../sets/grass.tsx` and have been dropped beside `grass.tsx`. */
  private linkNamed(paths: string[]): void {
    const { files } = this;
    const byName = new Map(paths.map((path) => [lastPart(path), path]));
    const queue = [...paths];
    for (const path of queue) {
      if (!/\.(json|gltf|xml|t[ms]?[xj])$/i.test(path) || queue.length > 10_000) continue;
      for (const [, quoted = ''] of new TextDecoder()
        .decode(files.readFile(path))
        .matchAll(/"([^"\n]{0,300}[/\\][^"/\\\n]{1,200})"/g)) {
        const name = quoted.replace(/\\+/g, '/');
        const [target, wanted] = [
          byName.get(lastPart(name)),
          resolved(name.startsWith('/') ? '' : folderOf(path), name),
        ];
        if (!target || files.analyzePath(wanted).exists) continue;
        files.mkdirTree(folderOf(wanted));
        files.symlink(target, wanted);
        queue.push(wanted);
      }
    }
  }
}
