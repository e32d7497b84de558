import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['web/page/worklet.js'], languageOptions: { globals: globals.audioWorklet } },
  { files: ['tests/**', 'bench/**'], languageOptions: { globals: globals.node } },
];
