import type { Dialogue } from './dialogue';

/** Shows a dialogue over the game, with a button for each choice. */
export class DialogueBox {
  /** The one on show. */
  dialogue: Dialogue | undefined;
  private readonly element = document.body.appendChild(document.createElement('section'));

  show(dialogue: Dialogue, choice?: number): void {
    const { text, choices } = dialogue.next(choice);
    if (choices.length === 0) {
      this.close();
      return;
    }
    this.dialogue = dialogue;
    const said = document.createElement('p');
    said.textContent = text;
    const buttons = choices.map((words, nth) => {
      const button = document.createElement('button');
      button.textContent = words;
      button.onclick = (): void => this.show(dialogue, nth);
      return button;
    });
    this.element.replaceChildren(said, ...buttons);
  }

  close(): void {
    this.dialogue = undefined;
    this.element.replaceChildren();
  }
}
