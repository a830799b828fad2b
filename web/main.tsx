import { render } from 'preact';
import { recording } from './recording/recorder.js';
import { hasUnsavedProjects, refreshEntries } from './session/library.js';
import { openFiles } from './session/open-files.js';
import { navigateToHash } from './session/screen.js';
import { tasks } from './session/tasks.js';
import { refreshPersistence } from './storage/persistence.js';
import { App } from './views/app.js';

addEventListener('hashchange', () => void navigateToHash());
addEventListener('beforeunload', (event) => {
  if (hasUnsavedProjects() || recording.value || tasks.value.length > 0) event.preventDefault();
});
addEventListener('dragover', (event) => {
  event.preventDefault();
});
addEventListener('drop', (event) => {
  event.preventDefault();
  void openFiles([...(event.dataTransfer?.files ?? [])]);
});

render(<App />, document.body);
void refreshEntries();
void refreshPersistence();
void navigateToHash();
