import { Content, Hazards, load, Social } from 'townsfolk';

const unitsPerMetre = 50;

/** From the texts of the two plugins' configs, and of a save of the whole kernel. */
export async function moveOver(
  socialConfig: string,
  hazardsConfig: string,
  save: string,
): Promise<{ social: Social; hazards: Hazards }> {
  await load();
  const content = Content.create();
  content.add(socialConfig, 'social.json');
  const social = Social.create({ content, unitsPerMetre });
  const hazards = Hazards.create({ content });
  content.dispose();
  hazards.parseZones(hazardsConfig, unitsPerMetre);

  social.importSave(save, 0, [{ name: 'ann', id: 1 }]);
  hazards.importSave(save);
  return { social, hazards };
}
