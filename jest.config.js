export default {
  roots: ['tests/node'],
  transform: {},
  testEnvironment: './tests/support/jest-environment.js',
  testTimeout: 60_000,
};
