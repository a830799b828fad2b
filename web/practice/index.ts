// The practice view, which loads on first use.
import './practice.css';

export { PracticePanel } from './panel.js';
export { PracticeStage } from './stage.js';
export { PracticeTools } from './tools.js';
