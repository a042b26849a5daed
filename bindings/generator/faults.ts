/** A line of a header. */
export interface Place {
  file: string;
  line: number;
}

/** What is wrong with the declaration in hand. */
export class Fault extends Error {}

/** One or more faults, a line each, with their places. */
export class Report extends Error {}

/** Does `work` for each declaration, so that all their faults are reported at once. */
export function mapDeclarations<Item extends { place: Place }, Made>(
  items: Item[],
  nameOf: (item: Item) => string,
  work: (item: Item) => Made,
): Made[] {
  const faults: string[] = [];
  const made = items.flatMap((item) => {
    try {
      return [work(item)];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(`${item.place.file}:${item.place.line}: ${nameOf(item)}: ${error.message}`);
      return [];
    }
  });
  if (faults.length > 0) throw new Report(faults.join('\n'));
  return made;
}

/** Says which part of the declaration a fault of `work` is in. */
export function within<Made>(part: string, work: () => Made): Made {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault ? new Fault(`${part}: ${error.message}`) : error;
  }
}

/** Runs a program's work. A report is printed without a stack, and fails the program. */
export function runProgram(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Report)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
