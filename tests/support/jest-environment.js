// In Jest's sandbox each look-up of a global calls a native interceptor, which dominates any loop
// over samples. A lexical binding of the same name takes precedence, and costs nothing.
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext('const { Array, Math, Number, Object } = globalThis;', this.getVmContext());
  }
}
