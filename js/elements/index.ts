// `eigennote/elements`: importing it defines the custom elements. On a server it does nothing.
import { Player } from './custom/player.js';
import { Roll } from './custom/roll.js';
import { ScorePages } from './custom/score.js';

const ELEMENTS = { player: Player, roll: Roll, score: ScorePages };

if (typeof customElements !== 'undefined') {
  for (const [name, constructor] of Object.entries(ELEMENTS))
    if (!customElements.get(`eigennote-${name}`))
      customElements.define(`eigennote-${name}`, constructor);
}
