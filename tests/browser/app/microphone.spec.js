// Uses the browser's real permission state, so the fake permission prompt is switched off.
import { expect, test } from '../../support/app.js';

test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ['--use-fake-device-for-media-stream'],
  },
  permissions: ['microphone'],
});

test('revoking the microphone permission ends the take and keeps its audio', async ({
  app,
  page,
  context,
}) => {
  await app.clickButtons('Record');
  await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
  await context.clearPermissions();
  await context.grantPermissions([]);
  await expect(app.alert).toContainText('The microphone was lost');
  await expect(page.getByRole('timer')).toBeHidden();
  await expect(app.summary).toHaveText(/^0:\d\d of audio/);
  await expect(app.getButton('Keep take')).toBeVisible();
});
