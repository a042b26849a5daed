// Joins what a person knows to a script in Ink.

import { Compiler, type Story } from 'inkjs/full';
import type { World } from 'townsfolk';

interface Named {
  id: string;
  name: string;
}

/** The part of `knowledgeOf` that the script asks about. */
interface Knowledge extends Named {
  time: number;
  home: Named | null;
  people: (Named & {
    lastSaw: { time: number; place: Named | null } | null;
    wouldLook: { place: Named | null; purpose: string; isSure: boolean } | null;
  })[];
  stories: { text: string; retellings: number; from: Named | null }[];
}

function ago(seconds: number): string {
  if (seconds < 120) return 'just now';
  return seconds < 7200
    ? `${Math.round(seconds / 60)} minutes ago`
    : `${Math.round(seconds / 3600)} hours ago`;
}

function bindKnowledge(story: Story, knows: Knowledge): void {
  const answers: Record<string, (nth: number) => string | boolean> = {
    own_name: () => knows.name,
    lives_here: () => knows.home !== null,
    person: (nth) => knows.people[nth]?.name ?? '',
    is_sure: (nth) => knows.people[nth]?.wouldLook?.isSure ?? false,
    would_look: (nth) => {
      const guess = knows.people[nth]?.wouldLook;
      if (!guess?.place) return '';
      return guess.purpose === 'home' ? 'At home' : `At ${guess.place.name}`;
    },
    last_saw: (nth) => {
      const seen = knows.people[nth]?.lastSaw;
      return seen ? ago(knows.time - seen.time) + (seen.place ? `, by ${seen.place.name}` : '') : '';
    },
    story: (nth) => knows.stories[nth]?.text ?? '',
    source: (nth) => {
      const heard = knows.stories[nth];
      return heard?.retellings ? (heard.from?.name ?? 'a stranger') : '';
    },
  };
  for (const [name, answer] of Object.entries(answers))
    story.BindExternalFunctionGeneral(name, ([nth]: unknown[]) => answer(Number(nth)), true);
}

export class Dialogue {
  private readonly story: Story;

  /** Throws a `TownsfolkError` for someone who will not stop. */
  constructor(
    private readonly world: World,
    readonly who: number,
    player: number,
    script: string,
  ) {
    const knows = JSON.parse(world.knowledgeOf(world.nameOf(who))) as Knowledge;
    this.story = new Compiler(script).Compile();
    bindKnowledge(this.story, knows);
    world.startDialogue(who, player);
  }

  /** What is said next. With no choices left, the person has been let go. */
  next(choice?: number): { text: string; choices: string[] } {
    if (choice !== undefined) this.story.ChooseChoiceIndex(choice);
    const text = this.story.ContinueMaximally().trim();
    const choices = this.story.currentChoices.map((one) => one.text);
    if (choices.length === 0) this.world.endDialogue(this.who);
    return { text, choices };
  }
}
